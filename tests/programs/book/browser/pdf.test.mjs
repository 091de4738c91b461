// The printed book.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { lessons, readBookFile, toUrl } from "./browser.mjs";

for (const suffix of ["", ".ko"]) {
  test(`book${suffix}.pdf's contents give each lesson's page number, and its answers come last`, () => {
    const pdf = fileURLToPath(toUrl(`book${suffix}.pdf`));
    const { stdout, stderr } = spawnSync("pdftotext", ["-layout", pdf, "-"], { encoding: "utf8", maxBuffer: 1e8 });
    assert.equal(stderr, "", "the PDF is malformed");
    const pdfPages = stdout.split("\f");
    const contents = [...pdfPages.slice(0, 2).join("").matchAll(/^ *(\S+) .*? {3,}(\d+)$/gm)];
    for (const path of lessons.map((english) => english.replace(".html", `${suffix}.html`))) {
      const [, number] = readBookFile(path).match(/<title>(\S+)/);
      const entry = contents.findIndex(([, word]) => word === number);
      const text = pdfPages.slice(contents[entry][2] - 1, contents[entry + 1][2] - 1).join("");
      assert.ok(text.trimStart().startsWith(number), path);

      const [questions, answers = ""] = text.split(/^\s*(?:Answers|정답)$/m);
      const count = readBookFile(path).split(/<summary>(?:Answer|정답)/).length - 1;
      assert.equal(questions.split(/is at the end of the section|이 절 끝의 정답/).length - 1, count, path);
      if (count > 0) assert.match(answers, new RegExp(`^ *${"ABCDEFGHIJ"[count - 1]}\\.`, "m"), path);
      assert.equal(/live lab here|이 자리에 실험실/.test(text), readBookFile(path).includes("data-lab"), path);
    }
  });
}
