// Records the playground of build/book as it learns the spirals, and writes docs/figures/lab.gif.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const root = new URL("../../", import.meta.url);
const lesson = "build/book/ch09_neural_net/05_representation_probe/index.html";
const [epochs, epochsPerFrame] = [75, 5];
const settings = `playground.width=8&playground.rate=0.02&playground.seed=8&playground.epochs=${epochs}`;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const page = await browser.newPage({ viewport: { width: 800, height: 1200 } });
await page.goto(new URL(`${lesson}?${settings}`, root).href);
// A reader would try to press any button in the recording.
await page.addStyleTag({ content: ".lab-controls, .lab [role=status], .lab button { display: none; }" });
await page.locator(".lab").scrollIntoViewIfNeeded();

const frameDirectory = mkdtempSync(`${tmpdir()}/lab-frames`);
const frames = [];
for (let epoch = 0; epoch <= epochs; epoch++) {
  if (epoch > 0) await page.dispatchEvent(".lab [name=step]", "click");
  if (epoch % epochsPerFrame > 0) continue;
  await page.waitForSelector('.lab[aria-busy="false"]');
  const path = `${frameDirectory}/${epoch}.png`;
  await page.locator(".lab").screenshot({ path });
  frames.push("-delay", epoch < epochs ? "25" : "250", path);
}
await browser.close();

const animation = execFileSync("convert", [...frames, "+dither", "+remap", "gif:-"], { maxBuffer: 1e8 });
const output = fileURLToPath(new URL("docs/figures/lab.gif", root));
execFileSync("gifsicle", ["-O3", "--lossy=60", "--colors=64", "-o", output], { input: animation });
rmSync(frameDirectory, { recursive: true });
