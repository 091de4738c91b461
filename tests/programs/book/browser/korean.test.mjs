// The Korean edition.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  findLesson, isInView, lessons, openSideBar, readBookFile, testAtBothWidths, toKoreanPath, toUrl,
} from "./browser.mjs";

testAtBothWidths("The switch keeps the page, and the next page keeps the language", async (page) => {
  const english = toUrl(findLesson("sourceCode cpp"));
  await page.goto(english);
  await page.getByRole("link", { name: "한국어", exact: true }).click();
  await page.waitForURL(english.replace(".html", ".ko.html"));
  assert.equal(await page.locator("html").getAttribute("lang"), "ko");
  assert.equal(await page.locator("main").evaluate((main) => getComputedStyle(main).wordBreak), "keep-all");
  await page.getByRole("button", { name: "복사" }).first().waitFor();
  assert.match(await page.locator("[rel=next]").getAttribute("href"), /\.ko\.html$/);
  await page.getByRole("link", { name: "English", exact: true }).click();
  await page.waitForURL(english);
});

testAtBothWidths("The switch is in view in the middle of a page, and keeps the heading and the lab's settings", async (page) => {
  await page.goto(`${toUrl(findLesson('data-lab="valley"'))}?valley.turn=45`);
  const [heading, link] = [page.locator("main > h2").nth(3), page.locator("#language-switch")];
  await heading.evaluate((element) => element.scrollIntoView());
  for (const language of ["ko", "en-GB"]) {
    assert.ok(await isInView(link));
    await link.click();
    await page.waitForSelector(`html[lang="${language}"] .lab[id]`, { state: "attached" });
    await page.waitForLoadState();
    assert.ok(await heading.evaluate((element) => element.matches(":target")));
    assert.ok(await isInView(heading));
    assert.equal(new URL(page.url()).search, "?valley.turn=45");
  }
});

testAtBothWidths("Source and exercise pages keep the Korean side bar, search and backlinks", async (page, width) => {
  const lesson = toUrl(toKoreanPath(findLesson("#L-")));
  for (const selector of ['sub a[href*="#L-"]:visible', 'main li a[href^="exercises/"]']) {
    await page.goto(lesson);
    await page.locator(selector).first().click();
    await page.waitForURL(/pp\.ko\.html/);
    const urls = await page.locator("#side-bar nav a, #backlinks a").evaluateAll((links) => links.map((link) => link.href));
    assert.deepEqual(urls.filter((url) => !url.includes(".ko.html")), []);
    assert.ok(urls.some((url) => url.startsWith(`${lesson}#`)));
    await openSideBar(page, width);
    await page.getByRole("searchbox", { name: "검색" }).fill("학습률");
    await page.keyboard.press("Enter");
    await page.waitForURL(/search\.ko\.html/);
  }
});

testAtBothWidths("The front page and the side bar link to the edition's PDF, with no scrolling", async (page, width) => {
  for (const suffix of ["", ".ko"]) {
    await page.goto(toUrl(`index${suffix}.html`));
    assert.ok(await isInView(page.locator(`main a[href="book${suffix}.pdf"]`)));
    await openSideBar(page, width);
    assert.ok(await isInView(page.locator(`#side-bar a[href="book${suffix}.pdf"]`)));
  }
});

test("Every exercise command in a Korean lesson has --lang ko", () => {
  for (const path of lessons.map(toKoreanPath)) {
    const commands = readBookFile(path).replace(/<\/?(?:span|wbr)[^>]*>/g, "")
      .match(/\.\/workbook (?:check|watch|task|hint|solution|list|reset|debug)[^<\n]*/g);
    assert.deepEqual(commands.filter((command) => !command.includes("--lang ko")), [], path);
  }
});

test("The pages on the labs and on running programs are translated", () => {
  for (const path of ["docs/labs.ko.html", "docs/programs.ko.html"]) assert.match(readBookFile(path), /<title>[^<]*[가-힣]/);
});
