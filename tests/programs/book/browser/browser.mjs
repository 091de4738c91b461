// Opens build/book from file:// in the system's Chromium. `npm test` runs every *.test.mjs in this directory.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { after, test } from "node:test";

const root = new URL("../../../../", import.meta.url);
const { chromium } = createRequire(new URL("tools/book/", root))("playwright-core");

export const bookDirectory = new URL("build/book/", root);
export const readBookFile = (path) => readFileSync(new URL(path, bookDirectory), "utf8");
export const toUrl = (path) => new URL(path, bookDirectory).href;
export const toKoreanPath = (path) => path.replace(".html", ".ko.html");

export const pages = readdirSync(bookDirectory, { recursive: true }).filter((path) => path.endsWith(".html")).sort();
export const lessons = pages.filter((path) => /^ch\d\d_\w+\/\w+\/index\.html$/.test(path));

// The first lesson whose HTML contains `text`, so that no test depends on one lesson's wording.
export function findLesson(text) {
  return lessons.find((path) => readBookFile(path).includes(text)) ?? assert.fail(`no lesson contains ${text}`);
}

// Whether the start of the element is in the viewport, and not covered by another element.
export function isInView(locator) {
  return locator.evaluate((element) => {
    const { left, top, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + 2, top + Math.min(height / 2, 10)));
  });
}

export async function openSideBar(page, width) {
  if (width === 375) await page.locator("#side-bar summary").click();
}

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

// Runs body(page, width) at a phone's width with touch input, and again at a desktop's.
export const testAtBothWidths = (...parameters) => testAtWidths([375, 1280], ...parameters);

// For behaviour that does not depend on the width.
export const testOnPhone = (...parameters) => testAtWidths([375], ...parameters);

// `options` are for Playwright's newContext.
// The test also fails if a script throws, or if the page requests a file that the book does not have.
function testAtWidths(widths, name, body, options = {}) {
  for (const width of widths) {
    test(`${name}, at ${width} px`, async () => {
      const viewport = { width, height: 800 };
      const context = await browser.newContext({ viewport, hasTouch: width === 375, offline: true, ...options });
      context.setDefaultTimeout(120_000); // long enough for a loaded machine
      const page = await context.newPage();
      const errors = [];
      page.on("pageerror", (error) => errors.push(`${page.url()}: ${error}`));
      page.on("requestfailed", (request) => {
        if (!request.failure().errorText.includes("ABORTED")) errors.push(`cannot load ${request.url()}`);
      });
      try {
        await body(page, width);
        assert.deepEqual(errors, []);
      } finally {
        await context.close();
      }
    });
  }
}
