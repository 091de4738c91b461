// Layout, formulas, figures and animations.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { findLesson, lessons, pages, readBookFile, testAtBothWidths, testOnPhone, toUrl } from "./browser.mjs";

async function openExpanded(page, path) {
  await page.goto(toUrl(path));
  await page.evaluate(async () => {
    for (const details of document.querySelectorAll("main details")) details.open = true;
    await document.fonts.ready;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  });
}

// Loading is what takes the time, so each page is loaded once for all of these.
testOnPhone("At both widths nothing overflows, no listing breaks inside a word, every accent shows, and a lesson is under 1.5 MB", async (page) => {
  const isFallback = (path) => /<main[^>]* lang=/.test(readBookFile(path));
  const textPages = pages.filter((path) => /(^|\/)[\w-]+(\.ko)?\.html$/.test(path) && !isFallback(path));
  const starters = pages.filter((path) => /^ch.*exercises/.test(path)).filter((_, index) => index % 10 === 0);
  assert.ok(starters.length > 0 && textPages.some((path) => readBookFile(path).includes("<mo accent")));
  const files = new Set();
  page.on("request", (request) => request.url().startsWith("file:") && files.add(request.url()));
  const problems = [];
  const widths = [375, 1280];
  for (const path of [...textPages, ...starters]) {
    files.clear();
    await openExpanded(page, path);
    for (const width of widths) {
      await page.setViewportSize({ width, height: 800 });
      const found = await page.evaluate(async () => {
        await new Promise((resolve) => requestAnimationFrame(resolve));
        const queryAll = (selector) => [...document.querySelectorAll(selector)];
        const wide = queryAll("html, pre, .scroll:has(> table)").filter((box) => box.scrollWidth > box.clientWidth + 1);
        const thin = queryAll("mo[accent]").filter((accent) => accent.getBoundingClientRect().width < 1);
        const descriptions = [...wide, ...thin].map((element) => `${element.tagName} ${element.textContent.slice(0, 60)}`);
        for (const listing of queryAll("pre.sourceCode, sub > a")) {
          const walker = document.createTreeWalker(listing, NodeFilter.SHOW_TEXT);
          for (let node; (node = walker.nextNode()); ) {
            for (const { 0: word, index } of node.data.matchAll(/\w{2,}/g)) {
              const range = new Range();
              range.setStart(node, index);
              range.setEnd(node, index + word.length);
              const lineTops = [...range.getClientRects()].filter((box) => box.width > 0).map((box) => box.top);
              if (new Set(lineTops).size > 1) descriptions.push(`a line breaks inside ${word}`);
            }
          }
        }
        return descriptions;
      });
      problems.push(...found.map((problem) => `${path} at ${width} px: ${problem}`));
    }
    widths.reverse(); // the next page starts at the width that this one ended at
    const bytes = [...files].reduce((sum, file) => sum + statSync(new URL(file)).size, 0);
    if (lessons.includes(path.replace(".ko.", ".")) && (files.size <= 3 || bytes >= 1.5e6)) {
      problems.push(`${path} loads ${bytes} bytes in ${files.size} files`);
    }
  }
  assert.deepEqual(problems, []);
});

testAtBothWidths("Every hat is painted", async (page) => {
  await openExpanded(page, findLesson(">ˆ</mo>"));
  for (const hat of await page.locator("main mo[accent]", { hasText: "ˆ" }).all()) {
    await hat.evaluate((element) => element.scrollIntoView({ block: "center", inline: "center" }));
    const clip = await hat.locator("..").boundingBox();
    const shown = await page.screenshot({ clip });
    await hat.evaluate((element) => (element.style.visibility = "hidden"));
    assert.notDeepEqual(await page.screenshot({ clip }), shown);
  }
});

testAtBothWidths("A table that becomes cards names each cell's column", async (page, width) => {
  await page.goto(toUrl(findLesson("<table")));
  await page.locator("main td").first().evaluate((cell) => {
    cell.append("w".repeat(40));
    dispatchEvent(new Event("resize"));
  });
  const table = page.locator("main table").first();
  const label = await table.locator("td").nth(1).evaluate((cell) => getComputedStyle(cell, "::before").content);
  if (width === 375) assert.equal(label, `"${await table.locator("th").nth(1).textContent()}"`);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
});

testAtBothWidths("A tap enlarges a figure, and another closes it", async (page) => {
  await page.goto(toUrl(findLesson('.svg"')));
  const figure = page.locator(".figure img:visible").first();
  const small = await figure.boundingBox();
  await figure.click();
  const large = await page.locator("dialog img").boundingBox();
  assert.ok(large.width >= 720 && large.width > small.width, `${small.width} became ${large.width}`);
  await page.getByRole("button", { name: "Close" }).click();
  await page.locator("dialog").waitFor({ state: "detached" });
});

testAtBothWidths("Back closes an enlarged figure, and closing it leaves no history entry", async (page) => {
  const lesson = toUrl(findLesson('.svg"'));
  await page.goto(toUrl("index.html"));
  await page.goto(lesson);
  const [figure, dialog] = [page.locator(".figure img:visible").last(), page.locator("dialog")];
  await figure.click();
  await dialog.waitFor();
  const scrollTop = await page.evaluate(() => scrollY);
  await page.goBack();
  await dialog.waitFor({ state: "detached" });
  assert.equal(page.url(), lesson);
  assert.equal(await page.evaluate(() => scrollY), scrollTop);

  await figure.click();
  await dialog.waitFor();
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => navigation.canGoForward);
  await page.goBack();
  assert.equal(page.url(), toUrl("index.html"));
});

testAtBothWidths("An animation holds its last frame for four seconds", async (page) => {
  await page.goto(toUrl("ch06_learning_techniques/05_optimizer_race/index.html"));
  const [source] = readBookFile("ch06_learning_techniques/05_optimizer_race/index.html").match(/data:image\/gif[^"]*/);
  const seconds = await page.evaluate(async (url) => {
    const decoder = new ImageDecoder({ data: await (await fetch(url)).arrayBuffer(), type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const { frameCount } = decoder.tracks[0];
    const getSeconds = async (frameIndex) => (await decoder.decode({ frameIndex })).image.duration / 1e6;
    return [await getSeconds(frameCount - 2), await getSeconds(frameCount - 1)];
  }, source);
  assert.ok(seconds[0] < 1);
  assert.equal(seconds[1], 4);
});

testOnPhone("An animation pauses and plays on", async (page) => {
  await page.goto(toUrl(findLesson("data:image/gif")));
  const canvas = await page.locator(".figure canvas").first().elementHandle();
  const captureFrame = () => canvas.evaluate((element) => element.toDataURL());
  const waitForNewFrame = async () =>
    page.waitForFunction(([element, old]) => element.toDataURL() !== old, [canvas, await captureFrame()]);
  await waitForNewFrame();
  await page.locator(".figure").getByRole("button", { name: "Pause" }).first().click();
  await page.waitForTimeout(300); // for a frame that was already being decoded
  const paused = await captureFrame();
  await page.waitForTimeout(1000);
  assert.ok((await captureFrame()) === paused);
  await page.locator(".figure").getByRole("button", { name: "Play" }).click();
  await waitForNewFrame();
});

testOnPhone("An animation starts again after its last frame", async (page) => {
  await page.addInitScript(() => {
    const { decode } = ImageDecoder.prototype;
    ImageDecoder.prototype.decode = function ({ frameIndex }) {
      if (frameIndex === 1) window.decoders = new Set(window.decoders).add(this);
      return decode.call(this, { frameIndex });
    };
  });
  await page.goto(toUrl(findLesson("data:image/gif")));
  // Each loop needs a decoder of its own in Firefox.
  await page.waitForFunction(() => window.decoders?.size > document.querySelectorAll(".pause").length);
});

testOnPhone("An animation waits for a reader who prefers less motion", async (page) => {
  await page.goto(toUrl(findLesson("data:image/gif")));
  await page.locator(".figure").getByRole("button", { name: "Play" }).first().waitFor();
}, { reducedMotion: "reduce" });

testOnPhone("Without JavaScript, a lesson has its figures, formulas and contents", async (page) => {
  await page.goto(toUrl(findLesson("data:image/gif")));
  await page.locator("#side-bar summary").click();
  for (const selector of ['img[src^="data:image/gif"]', "main math", "[aria-current]"]) {
    assert.ok(await page.locator(selector).first().isVisible(), selector);
  }
}, { javaScriptEnabled: false });
