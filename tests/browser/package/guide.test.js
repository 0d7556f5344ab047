// The developer's guide: a game that is played in Node replays at its own pace.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { drop, viewerShows, visit } from "../app/support.js";
import { open, pass } from "../browser.js";
import { click, step, text, view } from "../viewer/support.js";
import { ROOT, project } from "./install.js";

const guide = readFileSync(join(ROOT, "docs/recording.md"), "utf8");
const [, code] = guide.match(/```js\n(.*?)```/s);
const [, command, file] = guide.match(/```sh\nknockon (.*) (\S+)\n```/);
writeFileSync(join(project, "record.js"), code);
const printed = execFileSync("node", ["record.js"], { cwd: project, encoding: "utf8" });
const saved = readFileSync(join(project, file), "utf8");

/** The guide's shots are at 800 and 2,400 ms, and the first is not waited for. */
async function assertPaced(page) {
  await viewerShows(page, "#meta", /player: Li · level: 3/);
  await click(page, "#play");
  await pass(page, 1500);
  assert.equal(await step(page), 1);
  await pass(page, 3000);
  assert.deepEqual([await step(page), await text(page, "#clock")], [2, "0:02.4"]);
}

test("the guide's program prints what it shows", () => {
  assert.equal(printed, code.match(/console\.log.* \/\/ (.*\n)/)[1]);
});

test("its saved game plays at its own pace in view", async (t) => {
  await assertPaced(await open(t, view(command, saved, file), { isFrozen: true }));
});

test("and in the page", async (t) => {
  const page = await visit(t, "#zuma/replay", {
    isFrozen: true,
    viewport: { width: 1280, height: 1600 },
  });
  await drop(page, "#input", file, saved);
  await assertPaced(page);
});
