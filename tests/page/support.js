// The command and a browser, for the tests to use as a person would.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const ROOT = resolve(import.meta.dirname, "../..");
const KNOCKON = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/knockon");
const CHROMIUM =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);

assert(CHROMIUM, "put chromium on the PATH, or name a browser in CHROMIUM");
const browser = await chromium.launch({ executablePath: CHROMIUM });
const folder = mkdtempSync(join(tmpdir(), "knockon-page-"));
let pages = 0;

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** The output of the command with these arguments, split at spaces. */
export function knockon(args, input = "", ...more) {
  const options = { input, encoding: "utf8", maxBuffer: Infinity, stdio: "pipe" };
  const { status, stdout, stderr } = spawnSync(KNOCKON, [...args.split(" "), ...more], options);
  // 1 is a lost deck, which still gets its page.
  assert(status === 0 || status === 1, stderr);
  return stdout;
}

export const lines = (text) => text.replace(/\n$/, "").split("\n");

/** Writes a page, from a file with this name if one is given, and returns its path. */
export function view(args, input, name) {
  const path = join(folder, `${++pages}.html`);
  if (name) writeFileSync(join(folder, name), input);
  knockon(args, name ? "" : input, "-o", path, name ? join(folder, name) : "-");
  return path;
}

/**
 * Opens a page. The test fails if the page logs anything, throws, or asks for another file.
 *
 * With `frozen`, time passes only by `page.clock.runFor`, so that no test races an animation.
 */
export async function open(test, path, { hash = "", frozen = false, ...options } = {}) {
  const page = await browser.newPage(options);
  const url = pathToFileURL(path).href;
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on("request", (request) => request.url() !== url && complaints.push(request.url()));
  test.after(async () => {
    await page.close();
    assert.deepEqual(complaints, []);
  });
  if (frozen) {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
  }
  await page.goto(url + hash);
  return page;
}

export const position = (page) => page.textContent("#position");

export const step = async (page) => Number(await page.inputValue("#slider"));

/** Edits the address, as a person or a link would, and waits until the page has seen it. */
export function visit(page, hash) {
  return page.evaluate((hash) => {
    location.hash = hash;
    return new Promise((done) => addEventListener("hashchange", () => done(), { once: true }));
  }, hash);
}

export const addressBecomes = (page, hash) =>
  page.waitForFunction((hash) => location.hash === hash, hash);

/** Checks every position on the way to the end and back, by the arrow keys. */
export async function walk(page, positions) {
  const seen = [await position(page)];
  for (const key of ["ArrowRight", "ArrowLeft"]) {
    for (let count = 1; count < positions.length; count++) {
      await page.keyboard.press(key);
      seen.push(await position(page));
    }
  }
  assert.deepEqual(seen, [...positions, ...positions.toReversed().slice(1)]);
}

/** Every caption shown while this many milliseconds pass on a frozen page. */
export async function captions(page, milliseconds) {
  const seen = new Set();
  for (let passed = 0; passed < milliseconds; passed += 200) {
    await page.clock.runFor(200);
    seen.add(await page.textContent("#caption"));
  }
  return [...seen];
}

/** 500,002 beads, and one shot whose chain pops them all. */
export function wholeChain() {
  const [left, right] = ["DDCCBBAA".repeat(31_250), "AABBCCDD".repeat(31_250)];
  return `${left}EE${right}\n1\n250001 E\n`;
}

/** A Zuma game of six shots. The second pops, and the fifth sets off a chain of three. */
export const GAME = "DCBBAABCCEE\n6\n0 F\n12 E\n0 A\n0 B\n7 A\n0 B\n";
export const TRACKS = [lines(GAME)[0], ...lines(knockon("zuma run", GAME))];
