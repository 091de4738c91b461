// Links, the side bar, the history, and copying.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import {
  bookDirectory, findLesson, isInView, openSideBar, pages, readBookFile, testAtBothWidths, testOnPhone, toUrl,
} from "./browser.mjs";

test("Every link stays in the book's directory, and leads to something", () => {
  const texts = new Map(pages.map((path) => [toUrl(path), readBookFile(path)]));
  const problems = [];
  for (const [from, html] of texts) {
    for (const [, target] of html.matchAll(/<[^<>]* (?:href|src|action)="(?!https?:|data:)([^"]*)"/g)) {
      const url = new URL(target, from);
      const id = decodeURIComponent(url.hash.slice(1));
      const found = id ? texts.get(url.href.split("#")[0])?.includes(` id="${id}"`) : existsSync(url);
      if (!found || !url.href.startsWith(bookDirectory.href)) problems.push(`${from}: ${target}`);
    }
  }
  assert.deepEqual(problems, []);
});

testAtBothWidths("The contents list the page's own headings", async (page, width) => {
  await page.goto(toUrl(findLesson("<h2")));
  await openSideBar(page, width);
  const links = page.locator("#side-bar a.heading");
  assert.equal(await links.count(), await page.locator("main > h2").count());
  await links.nth(2).click();
  assert.ok(await isInView(page.locator("main > h2").nth(2)));
});

const getOpenStates = (page) => page.locator("main details").evaluateAll((all) => all.map((details) => details.open));

for (const lab of ["playground", "valley", "digits"]) {
  testAtBothWidths(`Back restores the scroll position below the ${lab} lab`, async (page) => {
    await page.goto(toUrl(findLesson(`data-lab="${lab}"`)));
    await page.locator(".lab-views").scrollIntoViewIfNeeded();
    await page.waitForSelector('.lab[aria-busy="false"]');
    const link = page.locator('main a[href*="exercises/"]').last();
    await link.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const { y } = await link.boundingBox();
    await link.click();
    await page.waitForURL(/exercises/);
    await page.goBack();
    const isAtOffset = ([element, top]) => Math.abs(element.getBoundingClientRect().top - top) < 2;
    await page.waitForFunction(isAtOffset, [await link.elementHandle(), y]);
  });
}

testAtBothWidths("Each visit to a page keeps its own open answers", async (page) => {
  const lesson = toUrl(findLesson("<summary>Answer"));
  await page.goto(lesson);
  await page.locator("main summary").last().click();
  const firstVisit = await getOpenStates(page);
  await page.goto(toUrl("index.html"));
  await page.goto(lesson);
  assert.ok(!(await getOpenStates(page)).includes(true), "a new visit must start with its answers closed");
  await page.locator("main summary").first().click();
  const secondVisit = await getOpenStates(page);
  assert.notDeepEqual(secondVisit, firstVisit);

  for (let i = 0; i < 2; i++) await page.goBack();
  assert.deepEqual(await getOpenStates(page), firstVisit);
  for (let i = 0; i < 2; i++) await page.goForward();
  assert.deepEqual(await getOpenStates(page), secondVisit);
});

testAtBothWidths("The backlinks never cover the linked source line", async (page) => {
  const countBacklinks = (path) => readBookFile(path).match(/id="backlinks".*?<\/div>/s)?.[0].split("<a ").length ?? 0;
  const [mostLinked] = pages.filter((path) => path.includes("pp.")).sort((a, b) => countBacklinks(b) - countBacklinks(a));
  await page.goto(`${toUrl(mostLinked)}#L-10`);
  await page.locator("#backlinks a").first().evaluate((link) => link.append(" and a long title".repeat(20)));
  await page.locator(":target").evaluate((line) => line.scrollIntoView());
  const [bar, line] = [await page.locator("#backlinks").boundingBox(), await page.locator(":target").boundingBox()];
  assert.ok(line.y >= bar.y + bar.height, `${mostLinked}: the line is at ${line.y} px`);
});

testAtBothWidths("A From link opens the listing's lines, and the source leads back", async (page) => {
  const path = findLesson("#L-");
  await page.goto(toUrl(path));
  const title = await page.title();
  const link = page.locator('sub a[href*="#L-"]:visible').first();
  const listed = await link.evaluate((a) => a.closest("p").previousElementSibling.querySelector("code").textContent);
  await link.click();
  await page.waitForURL(/#L-/);
  assert.ok(await isInView(page.locator(":target")));
  const line = (await page.locator(":target").textContent()).trim();
  assert.equal(line, listed.split("\n")[0].trim());

  const back = page.locator("#backlinks").getByTitle(title);
  assert.ok(await isInView(page.locator("#backlinks")));
  await back.click();
  await page.waitForURL(`${toUrl(path)}#*`);
});

testOnPhone("A button copies a listing", async (page) => {
  await page.goto(toUrl(findLesson("sourceCode cpp")));
  const listing = page.locator("div.sourceCode:has(.cpp):visible").first();
  await listing.getByRole("button", { name: "Copy" }).click();
  await listing.getByRole("button", { name: "Copied" }).waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await listing.locator("code").textContent());
}, { permissions: ["clipboard-read", "clipboard-write"] });

testAtBothWidths("The first Tab offers to skip the contents", async (page) => {
  await page.goto(toUrl(findLesson("<h2")));
  await page.keyboard.press("Tab");
  assert.ok(await isInView(page.locator("#skip-link:focus")));
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator("main :focus").count(), 1);
});

testAtBothWidths("A copied command has no comment, whether by button or by selection", async (page) => {
  await page.goto(toUrl(pages.find((path) => /<code class="sourceCode bash">(?:(?!<\/code>).)*"co"/s.test(readBookFile(path)))));
  const listing = page.locator("div.sourceCode:has(.bash .co)").first();
  await listing.getByRole("button").click();
  await listing.getByRole("button", { name: /Copied|복사됨/ }).waitFor();
  const lines = (await listing.locator("code").textContent()).split("\n");
  const expected = lines.map((line) => line.replace(/(^| +)#.*/, "")).join("\n");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), expected);
  await listing.locator("code").selectText();
  await page.keyboard.press("Control+C");
  const selection = await page.evaluate(() => navigator.clipboard.readText());
  assert.deepEqual(selection.match(/\S+/g), expected.match(/\S+/g));
}, { permissions: ["clipboard-read", "clipboard-write"] });
