// Drives the live labs. It needs build/tests/bin/lab_numbers, which runs their C++ with the native library.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";

import {
  bookDirectory, findLesson, isInView, lessons, readBookFile, testAtBothWidths, testOnPhone, toKoreanPath, toUrl,
} from "./browser.mjs";

const findLabLesson = (lab) => findLesson(`data-lab="${lab}"`);
const waitUntilIdle = (page) => page.waitForSelector('.lab[aria-busy="false"]');
const getControl = (page, key, kind) => page.locator(`[data-setting="${key}"] ${kind}`);
const getSnapshot = (page) => page.evaluate(() => window.lastSnapshot);
const getStep = async (page) => Number((await page.textContent(".lab-count")).match(/\d+/));

async function clickButton(page, name) {
  await page.click(`.lab button[name="${name}"]`);
  await waitUntilIdle(page);
}

async function enterNumber(page, key, value) {
  await getControl(page, key, "[type=number]").fill(`${value}`);
  await page.keyboard.press("Enter");
  await waitUntilIdle(page);
}

// Opens a lab with these settings in the URL, and records the messages between the page and its worker.
async function openLab(page, lab, settings = {}, lesson = findLabLesson(lab)) {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(source) {
        super(source);
        this.addEventListener("message", ({ data }) => {
          window.lastSnapshot = Object.fromEntries(Object.entries(data.snapshot).map(([key, values]) => [key, [...values]]));
        });
      }
      postMessage(request) {
        window.lastSettings = request.settings;
        super.postMessage(window.isSpeedLimited ? request : { ...request, maxSpeed: Infinity });
      }
    };
  });
  const query = new URLSearchParams(Object.entries(settings).map(([key, value]) => [`${lab}.${key}`, value]));
  await page.goto(`${toUrl(lesson)}?${query}`);
  await page.locator(".lab-views").scrollIntoViewIfNeeded();
  await waitUntilIdle(page);
}

// Uses touch at phone width, and otherwise the mouse. `positions` are fractions of the pad's width and height.
async function dragPointer(page, width, positions, pad = page.locator(".lab-pad").first()) {
  await pad.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const box = await pad.boundingBox();
  const points = positions.map(([x, y]) => ({ x: box.x + x * box.width, y: box.y + y * box.height }));
  if (width === 375) {
    const device = await page.context().newCDPSession(page);
    for (const [i, point] of points.entries()) {
      await device.send("Input.dispatchTouchEvent", { type: i === 0 ? "touchStart" : "touchMove", touchPoints: [point] });
    }
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  } else {
    for (const [i, { x, y }] of points.entries()) {
      await page.mouse.move(x, y);
      if (i === 0) await page.mouse.down();
    }
    await page.mouse.up();
  }
  await waitUntilIdle(page);
}

// Training in float32 magnifies rounding errors, so the runs are short. Counts may differ by a sample on an edge.
const comparisons = [
  ["valley", 1e-9, { race: "SGD,Momentum,Nesterov,AdaGrad,RMSProp,Adam", turn: 20, x: -5, y: 3, steps: 60 }],
  ["playground", 1e-3, { data: "spirals", depth: 2, activation: "tanh", dropout: 0.2, decay: 0.001, epochs: 10, seed: 7 }],
  ["playground", 1e-3, { data: "own", points: "20,20,0,70,60,1", norm: "on", optimizer: "Momentum", epochs: 10 }],
  ["digits", 5e-3, { networks: "mlp,conv", optimizer: "SGD", rate: 0.01, steps: 50, points: "30,20,0,70,20,1,45,85,1" }],
];
for (const [lab, tolerance, settings] of comparisons) {
  testAtBothWidths(`${lab} gives the native numbers with ${Object.keys(settings)}`, async (page) => {
    await openLab(page, lab, settings);
    await clickButton(page, "play");
    const program = fileURLToPath(new URL("../tests/bin/lab_numbers", bookDirectory));
    const native = JSON.parse(execFileSync(program, [lab, await page.evaluate(() => window.lastSettings)]));
    const actual = await getSnapshot(page);
    assert.deepEqual(Object.keys(actual), Object.keys(native));
    for (const [key, values] of Object.entries(native)) {
      assert.equal(actual[key].length, values.length, key);
      const error = Math.hypot(...values.map((value, i) => value - actual[key][i]));
      assert.ok(error <= (key.startsWith("histogram") ? 3 : tolerance * Math.hypot(...values)), `${key} is off by ${error}`);
    }
  });
}

for (const [lab, settings] of [["valley", { steps: 1000 }], ["playground", { epochs: 2000, dropout: 0.3 }], ["digits", {}]]) {
  testAtBothWidths(`${lab} plays, pauses, steps, resets and replays exactly`, async (page, width) => {
    await openLab(page, lab, settings);
    assert.ok(await page.evaluate((maxWidth) => document.querySelector(".lab").scrollWidth <= maxWidth, width));
    for (let i = 0; i < 3; i++) await clickButton(page, "step");
    assert.equal(await getStep(page), 3);
    const third = await getSnapshot(page);

    await page.evaluate(() => (window.isSpeedLimited = true));
    await page.click('.lab button[name="play"]');
    await page.waitForFunction(() => document.querySelector(".lab-count").textContent.match(/\d\d/));
    assert.equal(await page.textContent('.lab button[name="play"]'), "Pause");
    await clickButton(page, "play");
    const paused = await getStep(page);
    assert.notDeepEqual(await getSnapshot(page), third);
    await clickButton(page, "step");
    assert.equal(await getStep(page), paused + 1);

    await clickButton(page, "reset");
    assert.equal(await getStep(page), 0);
    for (let i = 0; i < 3; i++) await clickButton(page, "step");
    assert.deepEqual(await getSnapshot(page), third);
  });

  testAtBothWidths(`${lab} says when a run diverges`, async (page) => {
    await openLab(page, lab, { SGD_rate: 1.5, activation: "none", optimizer: "SGD", rate: 100 });
    assert.doesNotMatch(await page.textContent(".lab [role=status]"), /diverged/);
    await clickButton(page, "play");
    assert.match(await page.textContent(".lab [role=status]"), /diverged/);
  });
}

testOnPhone("the playground suggests a smaller scale, and shows every noisy sample of XOR", async (page) => {
  const network = { depth: 8, activation: "none", start: "normal", scale: 3, optimizer: "SGD" };
  await openLab(page, "playground", { data: "xor", noise: 0.4, samples: 60, ...network });
  assert.ok((await getSnapshot(page))["train positions"].every((value) => value > 0 && value < 1));
  await clickButton(page, "play");
  assert.match(await page.textContent(".lab [role=status]"), /smaller scale/);
});

testAtBothWidths("the valley gives the steps of the text, and takes a start from a finger, mouse or keyboard", async (page, width) => {
  await openLab(page, "valley", { race: "SGD,AdaGrad", steps: 200 });
  await clickButton(page, "play");
  assert.deepEqual((await getSnapshot(page))["AdaGrad arrived"], [57]);
  await enterNumber(page, "turn", 45);
  await page.getByText("arrived at 156").waitFor();

  await dragPointer(page, width, [[0.75, 0.25]]);
  const assertNear = (start, x, y) => assert.ok(Math.hypot(start[0] - x, start[1] - y) < 0.15, `${start}`);
  assertNear((await getSnapshot(page)).start, 4, 4);
  await page.focus(".lab-pad");
  for (const key of ["ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await waitUntilIdle(page);
  assertNear((await getSnapshot(page)).start, 3.2, 4);
});

testAtBothWidths("the playground learns drawn points, and the URL brings the same run back", async (page, width) => {
  await openLab(page, "playground", { epochs: 20 });
  await getControl(page, "data", "select").selectOption("own");
  await page.getByText("Click or drag").waitFor();
  await dragPointer(page, width, [[0.2, 0.2], [0.2, 0.8]]);
  await getControl(page, "pen", "select").selectOption("orange");
  await dragPointer(page, width, [[0.8, 0.5]]);
  await clickButton(page, "play");
  const first = await getSnapshot(page);
  assert.ok(first.boundary[32 * 64 + 12] < 0.1 && first.boundary[32 * 64 + 51] > 0.9);

  await page.waitForURL(/points=20,20,0,20,80,0,80,50,1/);
  await page.reload();
  await waitUntilIdle(page);
  await clickButton(page, "play");
  assert.deepEqual(await getSnapshot(page), first);
});

testAtBothWidths("invalid settings in the URL are clamped or ignored", async (page) => {
  const invalid = { depth: "1e99", width: "-3", rate: "NaN", noise: "", data: "<b>x</b>", points: "1,2", seed: "2.6" };
  await openLab(page, "playground", invalid, "ch09_neural_net/01_xor_relu/index.html");
  const used = new URLSearchParams(await page.evaluate(() => window.lastSettings));
  assert.deepEqual(Object.keys(invalid).map((key) => used.get(key)), ["10", "1", "0.03", "0.1", "xor", "", "3"]);
  await clickButton(page, "step");
  assert.equal(await page.locator(".lab-layers tr").count(), 11);
});

testAtBothWidths("digits passes 95%, reads a drawing, and moves it", async (page, width) => {
  const requestedUrls = [];
  page.on("request", (request) => requestedUrls.push(request.url()));
  await openLab(page, "digits", { networks: "mlp" });
  assert.ok(!requestedUrls.some((file) => file.endsWith("mnist.js")));
  await clickButton(page, "play");
  assert.ok((await getSnapshot(page))["mlp accuracy"].at(-1) > 0.95);

  await dragPointer(page, width, [[0.25, 0.2], [0.5, 0.2], [0.75, 0.2], [0.6, 0.5], [0.45, 0.85]]);
  await page.getByText("reads 7").waitFor();
  const { digit } = await getSnapshot(page);
  await dragPointer(page, width, [[0.5, 0.5], [0.5 + 3 / 28, 0.5]], page.locator(".lab-pad").last());
  assert.deepEqual((await getSnapshot(page)).digit.slice(3), digit.slice(0, -3));
  assert.equal(await getStep(page), 2000);
});

const getSetting = async (page, key) => new URLSearchParams(await page.evaluate(() => window.lastSettings)).get(key);
const optimizers = ["SGD", "Momentum", "Nesterov", "AdaGrad", "RMSProp", "Adam", "AdamW"];

for (const [lab, settings, curve, minAccuracy] of [
  ["digits", { networks: "mlp", steps: 300 }, "mlp accuracy", 0.88],
  ["playground", { data: "spirals", depth: 2, width: 16, activation: "ReLU", start: "He", epochs: 300 }, "validation accuracy", 0.9],
]) {
  testAtBothWidths(`${lab} learns with each optimizer, as it is selected`, async (page) => {
    await openLab(page, lab, settings, findLesson(lab === "digits" ? 'data-lab="digits"' : 'data-settings="depth=3'));
    for (const optimizer of optimizers) {
      await getControl(page, "optimizer", "select").selectOption(optimizer);
      await waitUntilIdle(page);
      await clickButton(page, "play");
      const accuracy = (await getSnapshot(page))[curve].at(-1);
      assert.ok(accuracy > minAccuracy, `${optimizer} reaches ${accuracy}`);
    }
  });
}

testOnPhone("the URL keeps a setting that differs from its optimizer's default", async (page) => {
  await openLab(page, "digits", { optimizer: "Adam" });
  assert.equal(await getSetting(page, "decay"), "0");
  await enterNumber(page, "decay", 0.5); // the page's own value, for AdamW
  await page.waitForURL(/decay=0.5/);
  await page.reload();
  await waitUntilIdle(page);
  assert.deepEqual([await getSetting(page, "optimizer"), await getSetting(page, "decay")], ["Adam", "0.5"]);
});

testAtBothWidths("the accuracy chart shows a run that stays below 80%", async (page) => {
  await openLab(page, "digits", { networks: "mlp", optimizer: "Adam", decay: 0.5, steps: 100 });
  await clickButton(page, "play");
  assert.ok((await getSnapshot(page))["mlp accuracy"].every((accuracy) => accuracy < 0.8));
  await page.waitForFunction((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).includes(0xffb27200); // the MLP's opaque blue, in little-endian RGBA
  }, await page.getByRole("img", { name: "Held-out accuracy" }).elementHandle());
});

testAtBothWidths("dragging the input is relative, and every new digit starts centred", async (page, width) => {
  await openLab(page, "digits", { points: "50,20,0,50,80,1", right: 2, down: -1 });
  const getShift = async () => [await getSetting(page, "right"), await getSetting(page, "down")].map(Number);
  const dragInput = () => dragPointer(page, width, [[0.1, 0.8], [0.1 + 3 / 28, 0.8]], page.locator(".lab-pad").last());
  await dragInput();
  assert.deepEqual(await getShift(), [5, -1]);
  const drawStroke = () => dragPointer(page, width, [[0.5, 0.2], [0.5, 0.8]]);
  for (const startNewDigit of [() => clickButton(page, "clear"), () => clickButton(page, "nextSample"), drawStroke]) {
    await startNewDigit();
    assert.deepEqual(await getShift(), [0, 0]);
    await dragInput();
    assert.deepEqual(await getShift(), [3, 0]);
  }
});

testAtBothWidths("a second keyboard stroke does not join the first", async (page) => {
  await openLab(page, "digits");
  await page.focus(".lab-pad");
  for (const key of ["Shift+ArrowUp", "ArrowRight", "ArrowRight", "Shift+ArrowDown"]) await page.keyboard.press(key);
  await waitUntilIdle(page);
  assert.equal(await getSetting(page, "points"), "50,50,0,50,45,1,60,45,0,60,50,1");
});

testAtBothWidths("the divergence warning is in view from the last control", async (page) => {
  await openLab(page, "playground", { activation: "none", optimizer: "SGD", rate: 100 });
  await getControl(page, "seed", "[type=number]").evaluate((input) => input.scrollIntoView({ block: "center" }));
  await page.dispatchEvent('.lab button[name="play"]', "click");
  await page.getByText("The run diverged").waitFor();
  assert.ok(await isInView(page.locator(".lab [role=status]")));
});

testOnPhone("a swipe over the valley scrolls the page and leaves the start alone", async (page, width) => {
  await openLab(page, "valley");
  const { start } = await getSnapshot(page);
  await dragPointer(page, width, [0.9, 0.8, 0.7, 0.6, 0.5, 0.4].map((y) => [0.5, y]));
  await page.waitForFunction(() => {
    const { top, bottom } = document.querySelector(".lab-pad").getBoundingClientRect();
    return (top + bottom) / 2 < innerHeight / 2 - 60; // dragPointer had centred it
  });
  assert.deepEqual((await getSnapshot(page)).start, start);
});

testAtBothWidths("the arrow keys step a number by its slider's increment", async (page) => {
  await openLab(page, "playground", { rate: 0.01, noise: 0.1 });
  for (const [key, arrow, expected] of [["rate", "ArrowUp", "0.011"], ["rate", "ArrowDown", "0.01"], ["noise", "ArrowUp", "0.11"]]) {
    await getControl(page, key, "[type=number]").press(arrow);
    await waitUntilIdle(page);
    assert.equal(await getSetting(page, key), expected);
  }
});

testAtBothWidths("after Back and Forward, the lab has the URL's settings", async (page) => {
  await openLab(page, "valley", { turn: 10 });
  await page.locator("main > h2 .permalink").first().dispatchEvent("click");
  await enterNumber(page, "turn", 45);
  await page.waitForURL(/turn=45/);
  for (const [navigate, turn] of [[() => page.goBack(), "10"], [() => page.goForward(), "45"]]) {
    await navigate();
    await page.waitForFunction((value) => window.lastSettings.includes(`turn=${value}&`), turn);
    assert.equal(new URL(page.url()).searchParams.get("valley.turn"), turn);
    assert.equal(await getControl(page, "turn", "[type=number]").inputValue(), turn);
  }
});

testAtBothWidths("the playground reports its limit of points, and can undo one", async (page, width) => {
  const points = Array.from({ length: 499 }, (_, i) => [i % 100, i % 97, i % 2]).join();
  await openLab(page, "playground", { data: "own", points });
  const status = page.locator(".lab [role=status]");
  await dragPointer(page, width, [[0.5, 0.5]]);
  assert.match(await status.textContent(), /at most 500 points/);
  await clickButton(page, "undo");
  assert.equal(await getSetting(page, "points"), points);
  assert.doesNotMatch(await status.textContent(), /500/);
});

test("each lab's instructions are above it, in both editions", () => {
  for (const lesson of lessons.filter((path) => readBookFile(path).includes("data-lab"))) {
    for (const [path, pattern] of [[lesson, /\blab\b/], [toKoreanPath(lesson), /실험실/]]) {
      const [before] = readBookFile(path).split('<div class="lab"');
      assert.match(before.slice(before.lastIndexOf("<p>")), pattern, path);
    }
  }
});

test("every lesson with a lab loads under 1.5 MB before MNIST is asked for", () => {
  for (const lesson of lessons.filter((path) => readBookFile(path).includes("data-lab"))) {
    const linked = [...readBookFile(lesson).matchAll(/<(?:img|script|link)\b[^>]*?\s(?:src|href)="(?!data:)([^"]+)"/g)];
    const files = [lesson, "labs/worker.js", "maths.otf"].map(toUrl).concat(linked.map(([, file]) => new URL(file, toUrl(lesson)).href));
    const bytes = [...new Set(files)].reduce((sum, file) => sum + statSync(new URL(file)).size, 0);
    assert.ok(bytes < 1.5e6, `${lesson} loads ${bytes} bytes`);
  }
});

// Runs labs.js on a page that has no lab, and then the expression.
const evaluateInLabs = (expression, lang = "en") => runInNewContext(`${readBookFile("labs/labs.js")};${expression}`, {
  document: { querySelector: () => null, documentElement: { lang } },
  HTMLElement: class {},
});

test("every preset is used as it is written", () => {
  for (const lesson of lessons) {
    for (const [, lab, text] of readBookFile(lesson).matchAll(/data-lab="(\w+)"\s+data-settings="([^"]*)"/g)) {
      const preset = Object.fromEntries(new URLSearchParams(text.replaceAll("&amp;", "&")));
      const used = evaluateInLabs(`applyChanges(${lab}Lab, ${JSON.stringify(preset)})`);
      for (const key in preset) assert.equal(used[key], preset[key], `${key} in ${lesson}`);
    }
  }
});

test("the page's language selects the messages, and both languages have the same placeholders", () => {
  assert.equal(evaluateInLabs('translate("arrived", 78)', "ko"), "78스텝에 도착");
  for (const { en, ko } of Object.values(evaluateInLabs("labMessages"))) assert.deepEqual(ko.match(/\{\d\}/g), en.match(/\{\d\}/g));
});

testAtBothWidths("without JavaScript, a lab is a sentence and its figure stays", async (page) => {
  await page.goto(toUrl(findLabLesson("valley")));
  assert.match(await page.textContent(".lab"), /The HTML book has a live lab here/);
  assert.ok(await page.locator('img[src$="path.svg"]').isVisible());
}, { javaScriptEnabled: false });
