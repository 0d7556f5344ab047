// The command, and ways to work and read the page that it writes.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { folder, pass } from "../browser.js";

export const ROOT = resolve(import.meta.dirname, "../../..");
const KNOCKON = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/knockon");
let pages = 0;

export const PHONE = { width: 320, height: 640 };
export const SIDEWAYS = { width: 667, height: 320 };

/** The output of the command with these arguments, split at spaces. */
export function knockon(args, input = "", ...more) {
  const env = { ...process.env, KNOCKON_LANG: "", LC_ALL: "C" };
  const options = { input, env, encoding: "utf8", maxBuffer: Infinity, stdio: "pipe" };
  const { status, stdout, stderr } = spawnSync(KNOCKON, [...args.split(" "), ...more], options);
  // 1 is a lost deck or a wrong output, which still gets its page.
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

const script = (id) =>
  new RegExp(`(?<=<script id="${id}" type="application/json">).*?(?=</script>)`, "s");

/** The JSON in a page's script element. */
export const embedded = (path, id) => JSON.parse(readFileSync(path, "utf8").match(script(id))[0]);

/** Writes a page with a program's output beside the right one, and returns its path. */
export function viewAgainst(args, input, output) {
  const path = join(folder, `${++pages}.out`);
  writeFileSync(path, output);
  const page = `${path}.html`;
  knockon(args, input, "--against", path, "-o", page);
  return page;
}

/** Writes a copy of a page in which the replay has these fields too, and returns its path. */
export function withFields(path, fields) {
  const copy = join(folder, `${++pages}.html`);
  const data = JSON.stringify({ ...embedded(path, "data"), ...fields }).replaceAll("<", "\\u003c");
  writeFileSync(
    copy,
    readFileSync(path, "utf8").replace(script("data"), () => data),
  );
  return copy;
}

/** Runs a function in the page, on all of the viewer's elements that match a selector. */
export const inside = (page, selector, act, ...values) =>
  page.evaluate(
    `(${act})([...document.querySelector("knockon-viewer").shadowRoot` +
      `.querySelectorAll(${JSON.stringify(selector)})], ...${JSON.stringify(values)})`,
  );

export const texts = (page, selector) =>
  inside(page, selector, (all) =>
    all.filter((it) => it.checkVisibility()).map((it) => it.textContent),
  );

export const text = async (page, selector) => (await texts(page, selector))[0];

export const property = (page, selector, name) =>
  inside(page, selector, ([first], name) => first[name], name);

/** Where the visible ones are in the window. */
export const boxes = (page, selector) =>
  inside(page, selector, (all) =>
    all
      .filter((it) => it.checkVisibility())
      .map((it) => ({ name: it.id || it.ariaLabel, ...it.getBoundingClientRect().toJSON() })),
  );

export async function middle(page, selector) {
  const [{ x, y, width, height }] = await boxes(page, selector);
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

export const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.1 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.1;

export const isOnScreen = (box, { width, height }) =>
  box.left > -1 && box.top > -1 && box.right < width + 1 && box.bottom < height + 1;

export const click = async (page, selector) => page.mouse.click(...(await middle(page, selector)));

export const tap = async (page, selector) =>
  page.touchscreen.tap(...(await middle(page, selector)));

/** Presses keys in turn: `press(page, "End Shift+ArrowLeft")`. */
export async function press(page, keys) {
  for (const key of keys.split(" ")) {
    const isShifted = key.startsWith("Shift+");
    if (isShifted) await page.keyboard.down("Shift");
    await page.keyboard.press(key.replace("Shift+", "").replace("Space", " "));
    if (isShifted) await page.keyboard.up("Shift");
  }
}

/** Chooses in a menu as a pointer does, which leaves it with the focus. A driver cannot open one. */
export const choose = (page, selector, value) =>
  inside(
    page,
    selector,
    ([menu], value) => {
      menu.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
      menu.focus();
      menu.value = [...menu.options].find((it) => it.text.startsWith(value)).value;
      menu.dispatchEvent(new Event("change"));
    },
    value,
  );

export const position = (page) =>
  page.evaluate(() => document.getElementById("position").textContent);

export const step = (page) => property(page, "#slider", "valueAsNumber");

export const picture = (page) => inside(page, "canvas", ([canvas]) => canvas.toDataURL());

/** Edits the address, as a person or a link would, and waits until the page has seen it. */
export function visit(page, hash) {
  return page.evaluate((hash) => {
    // The same address again would send no event.
    history.replaceState(null, "", "#");
    location.hash = hash;
    return new Promise((done) => addEventListener("hashchange", () => done(), { once: true }));
  }, hash);
}

export const addressBecomes = (page, hash) =>
  page.waitForFunction((hash) => location.hash === hash, { polling: 20 }, hash);

/** Checks every position on the way to the end and back, by the arrow keys. */
export async function walk(page, positions) {
  const seen = await inside(
    page,
    "#viewer",
    ([viewer], steps) => {
      const now = () => document.getElementById("position").textContent;
      const keys = ["ArrowRight", "ArrowLeft"].flatMap((key) => Array(steps).fill(key));
      const after = (key) => (viewer.dispatchEvent(new KeyboardEvent("keydown", { key })), now());
      return [now(), ...keys.map(after)];
    },
    positions.length - 1,
  );
  assert.deepEqual(seen, [...positions, ...positions.toReversed().slice(1)]);
}

/** The caption once this many milliseconds have passed on a frozen page. */
export async function caption(page, milliseconds = 2000) {
  await pass(page, milliseconds);
  return text(page, "#caption");
}

/** Every caption shown while this many milliseconds pass on a frozen page. */
export async function captions(page, milliseconds) {
  const seen = new Set();
  for (let passed = 0; passed < milliseconds; passed += 200) seen.add(await caption(page, 200));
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
export const LONG_GAME = knockon("zuma gen --beads 10000 --shots 10000");
export const DECKS = knockon("accordion gen --decks 120");
export const deckOf = (name) =>
  readFileSync(join(ROOT, `tests/cases/accordion/${name}.in`), "utf8");
