// Ways to work and read the page that `web/build` wrote.

import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { deflateSync } from "node:zlib";
import { folder, open } from "../browser.js";

export const PAGE = resolve(import.meta.dirname, "../../../web/dist/knockon.html");
export const PHONE = { width: 320, height: 640 };

/** The sample of the Zuma problem. */
export const SAMPLE = {
  input: "ACCBA\n5\n1 B\n0 A\n2 B\n4 C\n0 A\n",
  output: "ABCCBA\nAABCCBA\nAABBCCBA\n-\nA\n",
};

/**
 * Opens the page as on a first visit, but with the settings in `stored`. `before` runs in the page
 * ahead of its script.
 */
export async function visit(test, hash = "", { stored = {}, before, ...options } = {}) {
  const prepare = async (page) => {
    await page.evaluateOnNewDocument((stored) => {
      // Every random game is the same one.
      Math.random = () => 0.5;
      // A window keeps its name through a reload.
      if (window.name || location.protocol !== "file:") return;
      window.name = "visited";
      // Storage is filled only when the page asks for it. `web/app/main.js` says why.
      const real = Object.getOwnPropertyDescriptor(window, "localStorage");
      const get = () => {
        Object.defineProperty(window, "localStorage", real);
        localStorage.clear();
        for (const [key, value] of Object.entries(stored)) {
          localStorage.setItem(`knockon.${key}`, JSON.stringify(value));
        }
        return localStorage;
      };
      Object.defineProperty(window, "localStorage", { get });
    }, stored);
    if (before) await page.evaluateOnNewDocument(before);
  };
  const page = await open(test, PAGE, { hash, prepare, ...options });
  await idle(page);
  return page;
}

/** Opens the page once more, on the storage that the tabs before it left. */
export async function anotherTab(test, hash = "") {
  const page = await open(test, PAGE, { hash });
  await idle(page);
  return page;
}

/** Goes to a screen or a link, and waits until it is shown. */
export const go = (page, hash) =>
  redrawn(page, () => page.evaluate((it) => (location.hash = it), hash));

export const back = (page) => redrawn(page, () => page.evaluate(() => history.back()));

/** Does something that makes a screen anew, and waits for that. */
export async function redrawn(page, act) {
  await page.$eval("main", (main) => (main.dataset.old = ""));
  await act();
  await page.waitForFunction(() => !document.querySelector("main[data-old]"), { polling: 20 });
  await idle(page);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function pressControl(page, key) {
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
}

export const isShown = (page, selector) =>
  page.$$eval(selector, (all) => all.some((it) => it.checkVisibility()));

/** Waits until no job runs. */
export async function idle(page) {
  const isIdle = () => document.querySelector(".activity")?.hidden;
  await page.waitForFunction(isIdle, { polling: 20 }).catch(async (cause) => {
    const shown = await text(page, ".activity, #starting").catch(() => "nothing");
    throw new Error(`the page should be idle, but shows: ${shown}`, { cause });
  });
}

export async function reload(page) {
  await page.reload();
  await idle(page);
}

export const text = (page, selector) => page.$eval(selector, (it) => it.value ?? it.textContent);

export const texts = (page, selector) =>
  page.$$eval(selector, (all) => all.map((it) => it.textContent));

/** Waits until an element's text is this string, or matches this pattern. */
export async function shows(page, selector, wanted) {
  const pattern = wanted.source ?? `^${wanted.replace(/[^\w\s]/g, (it) => `[\\${it}]`)}$`;
  const matches = (selector, pattern) => {
    const element = document.querySelector(selector);
    return element && new RegExp(pattern).test(element.value ?? element.textContent);
  };
  await page.waitForFunction(matches, { polling: 20 }, selector, pattern).catch(async () => {
    const found = await text(page, selector).catch(() => "no such element");
    throw new Error(`${selector} should show ${wanted}, but has: ${found.slice(0, 500)}`);
  });
}

/** Waits until the viewer has an element whose text matches. */
export const viewerShows = (page, selector, wanted) =>
  page.waitForFunction(
    (selector, pattern) => {
      const root = document.querySelector("knockon-viewer")?.shadowRoot;
      return new RegExp(pattern).test(root?.querySelector(selector)?.textContent);
    },
    { polling: 20 },
    selector,
    wanted.source,
  );

/** Pastes over all that a box holds, or with `isAtEnd`, after it. */
export const paste = (page, selector, pasted, { isAtEnd = false } = {}) =>
  page.$eval(
    selector,
    (box, pasted, isAtEnd) => {
      const event = new Event("paste", { bubbles: true, cancelable: true });
      event.clipboardData = { files: [], getData: () => pasted };
      box.setSelectionRange(isAtEnd ? box.value.length : 0, box.value.length);
      if (!box.dispatchEvent(event)) return;
      box.setRangeText(pasted);
      box.dispatchEvent(new Event("input", { bubbles: true }));
    },
    pasted,
    isAtEnd,
  );

/** Drops a file that holds a text, this many times over. */
export const drop = (page, selector, name, content, times = 1) =>
  page.$eval(
    selector,
    (target, name, content, times) => {
      const event = new Event("drop", { bubbles: true, cancelable: true });
      event.dataTransfer = { types: ["Files"], files: [new File([content.repeat(times)], name)] };
      target.dispatchEvent(event);
    },
    name,
    content,
    times,
  );

/** Opens a file with these bytes in one of the page's boxes. */
export async function upload(page, box, name, bytes) {
  writeFileSync(join(folder, name), bytes);
  await (await page.$(`${box}-file`)).uploadFile(join(folder, name));
}

/** Clicks a button, and gives the text of the file that it saves. */
export async function saved(page, selector) {
  await page.evaluate(() => {
    const { createObjectURL } = URL;
    window.saving = new Promise((resolve) => {
      URL.createObjectURL = (blob) => (resolve(blob.text()), createObjectURL(blob));
    });
    HTMLAnchorElement.prototype.click = () => {};
  });
  await page.click(selector);
  return page.evaluate(() => window.saving);
}

export const packed = (data) => deflateSync(JSON.stringify(data)).toString("base64url");

export const linkTo = (place, data, step = 0) => `#${place}?step=${step}&data=${packed(data)}`;

/** A stored game of Zuma, at its start. */
export const zumaGame = (track, hand) => ({
  "play.zuma": {
    saved: JSON.stringify({ record: { track, shots: [] }, step: 0, hand: [...hand] }),
  },
});

/** A stored game of Accordion, with these cards laid out. */
export function accordionGame(cards, rules = "uva") {
  const undealt = cards.split(" ");
  const events = undealt.map((card) => ({ event: "deal", card }));
  const game = { start: { rules, piles: [], undealt }, events, step: 0 };
  return { "play.accordion": { saved: JSON.stringify(game), rules } };
}

/** A Zuma program's output, with or without the mistake of stopping after one pop. */
export function zumaProgram(input, { hasChains }) {
  const [first, , ...shots] = input.trimEnd().split("\n");
  let track = first;
  const lines = shots.map((shot) => {
    const [at, bead] = shot.split(" ");
    let [left, right] = [track.slice(0, at) + bead, track.slice(at)];
    for (let link = 0; left && (link === 0 || (hasChains && left.at(-1) === right[0])); link++) {
      const color = left.at(-1);
      const kept = [
        left.replace(RegExp(`${color}+$`), ""),
        right.replace(RegExp(`^${color}+`), ""),
      ];
      if ((left + right).length - kept.join("").length < 3) break;
      [left, right] = kept;
    }
    track = left + right;
    return `${track || "-"}\n`;
  });
  return lines.join("");
}
