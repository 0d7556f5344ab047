// The page's benchmark: its size, how soon it is usable, and how fast it answers a large input
// beside the command. Run `web/build` and `cargo build --release` first.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { browser, folder } from "../browser.js";
import { PAGE, idle, text, visit } from "./support.js";

const KNOCKON = process.env.KNOCKON ?? resolve(PAGE, "../../../target/release/knockon");
const RUNS = 11;
/** How long a quick user takes, in milliseconds. The engine warms up in that time. */
const CHOOSING_A_FILE = 1500;

const knockon = (args, ...more) =>
  execFileSync(KNOCKON, [...args.split(" "), ...more], { maxBuffer: Infinity });
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
const ms = (times) => `${median(times).toFixed(0)} ms`;

/** Runs in the page: notes when a file is opened, and the first frames with an answer and a viewer. */
function stopwatch() {
  const times = (window.times = { opened: 0 });
  addEventListener("change", () => (times.opened = performance.now()), true);
  const watch = (name, selector) => {
    const seen = new WeakSet();
    new MutationObserver(() => {
      const node = document.querySelector(selector)?.firstChild;
      if (!node || seen.has(node) || node.className === "empty") return;
      seen.add(node);
      times[`${name}Set`] = performance.now() - times.opened;
      const drawn = () => (times[name] = performance.now() - times.opened);
      requestAnimationFrame(() => setTimeout(drawn));
    }).observe(document, { childList: true, subtree: true });
  };
  watch("answer", "#answer");
  watch("viewer", ".theater");
}

async function timesOf(page) {
  await page.waitForFunction(() => window.times.answer && window.times.viewer, { polling: 500 });
  return page.evaluate(() => {
    const times = { ...window.times };
    window.times.answer = window.times.viewer = 0;
    return times;
  });
}

test("size and start", async (t) => {
  const starts = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await visit(t, "", { before: stopwatch });
    starts.push((await timesOf(page)).viewer);
    await page.close();
  }
  t.diagnostic(`${await browser.version()}: ${Math.ceil(statSync(PAGE).size / 1024)} KiB`);
  t.diagnostic(`answer and replay drawn after ${ms(starts)}; the first time ${ms([starts[0]])}`);
});

for (const colors of [26, 4]) {
  test(`500,000 beads and shots of ${colors} colors`, async (t) => {
    const file = join(folder, `${colors}.txt`);
    writeFileSync(file, knockon(`zuma gen --beads 500000 --shots 500000 --colors ${colors}`));
    const runs = [];
    // A new page each time, so that the engine is as cold as a user finds it.
    for (let run = 0; run < RUNS; run++) {
      const page = await visit(t, "", { before: stopwatch });
      await timesOf(page);
      await pause(CHOOSING_A_FILE);
      const start = performance.now();
      const right = knockon("zuma run --final", file);
      const command = performance.now() - start;
      await (await page.$("#input-file")).uploadFile(file);
      runs.push({ command, ...(await timesOf(page)) });
      await idle(page);
      assert.equal(await text(page, "#answer"), `${right}`);
      await page.close();
    }
    const of = (name) => runs.map((run) => run[name]);
    const beside = (name) =>
      `${ms(of(name))} (${(median(of(name)) / median(of("command"))).toFixed(1)}×)`;
    t.diagnostic(`command ${ms(of("command"))}; answer in the page ${beside("answerSet")}`);
    t.diagnostic(`answer drawn ${beside("answer")}; replay drawn ${ms(of("viewer"))}`);
  });
}
