// Nothing that a person typed or played is replaced without a way back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { generate } from "../../../wasm/dist/index.js";
import { assertAccessible } from "../browser.js";
import {
  back,
  linkTo,
  SAMPLE,
  accordionGame,
  anotherTab,
  drop,
  go,
  isShown,
  paste,
  press,
} from "./support.js";
import { pressControl, redrawn, reload, shows, text, texts, visit, zumaGame } from "./support.js";

const DECK = generate({ game: "accordion", seed: 2 });

async function earlier(page) {
  await page.click("#earlier");
  const summaries = await texts(page, ".work bdi");
  await page.click("#close");
  return summaries;
}

test("two tabs on one storage each keep their game, and share the language", async (t) => {
  const first = await visit(t, "#zuma/play", { stored: zumaGame("AB", "CDECDE") });
  await first.click(".gap");
  const second = await anotherTab(t);
  assert.equal(await text(second, ".beads"), "CAB");

  await first.bringToFront();
  await first.focus(".gap");
  await press(first, "Enter", "Enter", "Enter");
  await redrawn(first, () => first.click("#language-0"));
  await second.bringToFront();
  await second.click(".gap:last-child");
  await go(second, "#zuma/replay");

  await first.bringToFront();
  await reload(first);
  assert.equal(await text(first, ".beads"), "CEDCAB");
  assert.equal(await first.$eval("html", (it) => it.lang), "zh");
  assert.deepEqual(await earlier(first), ["2 颗珠子 · 插入 2 次"]);
  await second.bringToFront();
  await reload(second);
  await go(second, "#zuma/play");
  assert.equal(await text(second, ".beads"), "CABD");
});

test("two tabs each keep their input and options, to the last key", async (t) => {
  const first = await visit(t);
  const second = await anotherTab(t);
  await paste(second, "#input", SAMPLE.input);
  await second.select("#version", "final");

  await first.bringToFront();
  await paste(first, "#input", "AB\n1\n");
  await first.type("#input", "0 C");
  await reload(first);
  await shows(first, "#answer", "CAB\n");
  await second.bringToFront();
  await reload(second);
  await shows(second, "#answer", "A\n");
});

test("Ctrl+Z, a button and the list each bring back a replaced input", async (t) => {
  const page = await visit(t);
  await paste(page, "#input", SAMPLE.input);
  const random = async () => {
    await page.click("#random");
    await shows(page, "#input", /^[A-D]{30}\n/);
  };
  await random();
  await redrawn(page, () => pressControl(page, "z"));
  assert.equal(await text(page, "#input"), SAMPLE.input);

  await random();
  await redrawn(page, () => page.click("#example"));
  await redrawn(page, () => page.click("#bring-back"));
  assert.equal(await text(page, "#input"), SAMPLE.input);

  await page.focus("#input");
  await pressControl(page, "a");
  await page.keyboard.type("AB");
  await reload(page);
  await page.click("#earlier");
  await assertAccessible(page);
  await redrawn(page, () => page.click(".work"));
  assert.equal(await text(page, "#input"), SAMPLE.input);
  assert.deepEqual(await earlier(page), ["AB"]);

  await page.click("#earlier");
  await page.click(".works .quiet");
  await reload(page);
  assert.deepEqual(await earlier(page), []);
});

test("the other game's file takes neither game's input", async (t) => {
  const stored = {
    "replay.zuma": { text: SAMPLE.input },
    "replay.accordion": { text: DECK },
  };
  const page = await visit(t, "#zuma/replay", { stored });
  await drop(page, "#input", "decks.txt", generate({ game: "accordion", seed: 1 }));
  await shows(page, "main.accordion #answer", /^\d+ piles? remaining/);
  await redrawn(page, () => page.click("#bring-back"));
  assert.equal(await text(page, "#input"), DECK);
  await go(page, "#zuma/replay");
  assert.equal(await text(page, "#input"), SAMPLE.input);
  assert.deepEqual(await earlier(page), []);

  await page.evaluate((link) => (location.hash = link), linkTo("zuma/replay", { text: DECK }));
  await shows(page, "main.accordion #answer", /remaining/);
  await back(page);
  assert.equal(await text(page, "#input"), SAMPLE.input);
});

test("a large file outlasts a reload, or the page says that it did not", async (t) => {
  const page = await visit(t);
  const track = "AB".repeat(110_000);
  await drop(page, "#input", "large.txt", `${track}\n1\n0 C\n`);
  await shows(page, "#remarks", /large version/);
  // Transactions take turns, so this one ends after the page's own.
  const inStore = (act) =>
    page.evaluate(async (act) => {
      const done = (it) => new Promise((resolve) => (it.onsuccess = () => resolve(it.result)));
      const database = await done(indexedDB.open("knockon"));
      await done(database.transaction("texts", "readwrite").objectStore("texts")[act]());
      database.close();
    }, act);
  await inStore("count");
  await reload(page);
  assert.equal(await text(page, ".about .name"), "large.txt");
  assert((await text(page, "#answer")) === `C${track}\n`);

  await inStore("clear");
  await reload(page);
  await shows(page, "#problems", /kept only the start/);
});

test("Level and Rules leave a game in play alone, and New game can be taken back", async (t) => {
  const page = await visit(t, "#accordion/play", { stored: accordionGame("5H 2C 2H 9S") });
  await page.click(".movable");
  await page.focus("#level");
  await press(page, "ArrowDown");
  await page.select("#rules", "classic");
  await shows(page, "#says", /for your next game/);
  assert.equal(await text(page, "#title"), "4 cards · UVa rules");

  await page.click("#new");
  await shows(page, "#title", "Medium: 26 cards · Classic rules");
  await page.select("#level", "easy");
  await shows(page, "#title", "Easy: 12 cards · Classic rules");
  assert.deepEqual(await earlier(page), ["4 cards · UVa rules · 1 move"]);
  await page.click("#earlier");
  await redrawn(page, () => page.click(".work"));
  assert.equal((await texts(page, ".pile")).length, 3);
  assert(!(await isShown(page, "#bring-back")));
});

test("moves that were undone and played over are kept", async (t) => {
  const page = await visit(t, "#zuma/play", { stored: zumaGame("AB", "CDECDE") });
  await page.focus(".gap");
  await press(page, "Enter", "Enter", "Enter", "u", "u", "End", "Enter");
  assert.equal(await text(page, ".beads"), "CABD");
  await redrawn(page, () => page.click("#bring-back"));
  await press(page, "r", "r");
  assert.equal(await text(page, ".beads"), "EDCAB");
});

test("a screen keeps the latest 50 works, however many random ones come after", async (t) => {
  const work = (text, time, isRandom) => [
    `replay.zuma.${time}`,
    { time, data: { text, isRandom } },
  ];
  const works = Array.from({ length: 70 }, (_, it) => work(`input ${it}`, 1 + it, it >= 52));
  const page = await visit(t, "", { stored: Object.fromEntries(works) });
  await page.click("#random");
  await shows(page, "#input", /^[A-D]{30}\n/);
  const kept = await earlier(page);
  assert.deepEqual([kept.length, kept[0], kept.at(-1)], [50, "input 51", "input 2"]);
});
