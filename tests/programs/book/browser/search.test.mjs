// The glossary and the search page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import {
  findLesson, isInView, lessons, openSideBar, readBookFile, testAtBothWidths, testOnPhone, toUrl,
} from "./browser.mjs";

const readIndex = (suffix) => runInNewContext(`${readBookFile(`search_index${suffix}.js`)};({ passages, terms })`);

// The URLs of each query's results.
function runQueries(page, queries) {
  return page.evaluate((all) => all.map((value) => {
    Object.assign(document.getElementById("search-query"), { value }).dispatchEvent(new Event("input"));
    return [...document.querySelectorAll("#search-results a")].map((link) => link.getAttribute("href"));
  }), queries);
}

testAtBothWidths("The glossary defines a term, and links to the passage that teaches it", async (page, width) => {
  for (const [suffix, title, name, definition] of [["", "Glossary", "softmax", /probabilities/], [".ko", "용어집", "소프트맥스", /확률/]]) {
    await page.goto(toUrl(`index${suffix}.html`));
    await openSideBar(page, width);
    await page.locator("#side-bar").getByRole("link", { name: title }).click();
    await page.waitForURL(/glossary/);
    const names = await page.locator("dt strong").allTextContents();
    assert.deepEqual(names, names.toSorted((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1)));
    assert.equal(await page.locator("#softmax strong").textContent(), name);
    const entry = page.locator("dt:has(#softmax) + dd");
    assert.match(await entry.textContent(), definition);
    await entry.getByRole("link").click();
    await page.waitForURL(new RegExp(`gradient_check/index${suffix}.html#`));
    assert.ok(await isInView(page.locator(":target")));
    assert.match(await page.locator(":target ~ p :is(em, strong)").allTextContents().then(String), new RegExp(name, "i"));
  }
});

test("glossary.yaml has every Korean term of the lessons' Key terms tables, and one sentence for each", () => {
  const { terms } = readIndex(".ko");
  const names = new Set(terms.flatMap((term) => term.names.map((name) => name.replaceAll(" ", ""))));
  for (const path of lessons) {
    const [table] = readBookFile(path).match(/id="key-terms".*?<\/table>/s);
    const keyTerms = [...table.matchAll(/<td[^>]*>([^<]*)<\/td>\s*<\/tr>/g)].flatMap(([, cell]) => cell.split(/[,()]/));
    assert.deepEqual(keyTerms.filter((term) => term && !names.has(term.replaceAll(" ", ""))), [], path);
  }
  for (const { definition } of [...terms, ...readIndex("").terms]) assert.match(definition, /^(?:(?!\. ).)+\.$/);
});

for (const suffix of ["", ".ko"]) {
  testOnPhone(`search${suffix}.html puts each term's passage first, by its name in either language or an alias`, async (page) => {
    await page.goto(toUrl(`search${suffix}.html`));
    await page.evaluate(() => (history.replaceState = () => {})); // Chromium would throttle so many calls
    const cases = [...readIndex(suffix).terms].flatMap(({ names, url }) => [...names].map((name) => [name, url]));
    const results = await runQueries(page, cases.map(([name]) => name));
    assert.deepEqual(results.map((urls, i) => [cases[i][0], urls[0]]), cases);
  });

  testAtBothWidths(`search${suffix}.html understands other spellings, synonyms and particles`, async (page) => {
    await page.goto(toUrl(`search${suffix}.html`));
    const cases = Object.entries({
      "He initialization": "init_histograms", regularization: "weight_decay", "what is softmax?": "gradient_check",
      "Mini batches": "mlp_784_256_10", 배치정규화: "batchnorm_demo", 손실함수: "xor_relu", 초기값: "init_histograms",
      과적합: "weight_decay", 오차역전파: "gradient_check", 드롭아웃이라는: "dropout_overfit", 정확도는: "linear_collapse",
      학습률에서는: "xor_relu", AdaGrad는: "adagrad_decay",
    });
    const results = await runQueries(page, cases.map(([query]) => query));
    assert.deepEqual(results.map((urls, i) => [cases[i][0], urls[0]?.match(/\/\d\d_(\w+)/)[1]]), cases);
    assert.ok(results.flat().every((url) => url.includes(".ko.html") === (suffix === ".ko")));
  });
}

testAtBothWidths("Search finds a word by its prefix, survives any input, and keeps its query after Back", async (page, width) => {
  await page.goto(toUrl(findLesson("<h2")));
  await openSideBar(page, width);
  await page.getByRole("searchbox").fill("dropout");
  await page.keyboard.press("Enter");
  const firstResult = page.locator("#search-results a").first();
  assert.match(await firstResult.getAttribute("href"), /dropout_overfit/);

  const input = page.locator("#search-query");
  for (const [query, expected] of [["adagr", /AdaGrad/], ['qqq: <b>"*^', /./], ["qqq", /^Nothing/], ["뷁뷁을", /^Nothing/]]) {
    await input.fill(query);
    assert.match(await page.locator("#search-results").textContent(), expected);
  }
  await input.fill("momentum");
  await firstResult.click();
  await page.waitForURL(/momentum_trace/);
  await page.goBack();
  assert.match(await firstResult.getAttribute("href"), /momentum_trace/);
});

testAtBothWidths("A snippet keeps a formula's roots, fractions and powers", async (page) => {
  await page.goto(toUrl("search.html?q=Xavier"));
  assert.match(await page.locator("#search-results p:not(:first-child)").allTextContents().then(String), /1\/√n/);
  for (const path of lessons) {
    const text = readIndex("").passages.filter(({ url }) => url.startsWith(path)).map((passage) => passage.text).join("");
    for (const [tag, symbol] of [["<msqrt>", "√"], ["<mfrac>", "/"], ["<msup>", "^"]]) {
      assert.ok(text.split(symbol).length >= readBookFile(path).split(tag).length, `${path} loses a ${tag}`);
    }
  }
});

testAtBothWidths("A result inside an answer opens that answer and no other", async (page) => {
  const { url, text } = readIndex("").passages.find((passage) => passage.url.endsWith("#details-2"));
  await page.goto(toUrl(`search.html?${new URLSearchParams({ q: text.slice(0, 200) })}`));
  await page.locator(`#search-results a[href="${url}"]`).click();
  await page.waitForURL(toUrl(url));
  assert.deepEqual(await page.locator("main details[open]").evaluateAll((all) => all.map(({ id }) => id)), ["details-2"]);
  assert.ok(await isInView(page.locator("#details-2 summary")));
});
