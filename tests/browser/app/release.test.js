// Links and storage as the page of commit 8912f8c wrote them. Never change `page.json`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { SAMPLE, go, redrawn, shows, text, texts, viewerShows, visit } from "./support.js";

const { links, storage } = JSON.parse(
  readFileSync(new URL("../../release/page.json", import.meta.url), "utf8"),
);

/** What the stored screens hold. The links hold the same. */
const SHOWN = {
  async "zuma/replay"(page) {
    assert.equal(await text(page, "#input"), SAMPLE.input);
    await shows(page, "#answer", "A\n");
  },
  async "accordion/replay"(page) {
    await shows(page, "#answer", "1 piles remaining: 4\n2 piles remaining: 1 3\n");
  },
  async "zuma/play"(page) {
    assert.deepEqual(await texts(page, ".beads, .hand"), ["ACCDAACCAADAACC", "CDD"]);
    assert.equal(await text(page, "#level"), "medium");
    await page.click("#redo");
    await shows(page, ".beads", "CACCDAACCAADAACC");
  },
  async "accordion/play"(page) {
    const piles = await texts(page, ".pile .unseen");
    assert.deepEqual([piles.length, piles[0]], [9, "10 of spades, 2 cards"]);
    assert.equal(await text(page, "#rules"), "classic");
  },
};

test("the release's links open", async (t) => {
  const page = await visit(t, "#zuma/mistake");
  for (const [place, link] of Object.entries(links)) {
    await go(page, link);
    await SHOWN[place](page);
    if (place === "zuma/replay") await viewerShows(page, "#count", /Step 2 of 5/);
    if (place === "accordion/replay") await viewerShows(page, "#track", /^9D(?! )/);
  }
});

test("the release's storage opens", async (t) => {
  const entries = Object.entries(storage).map(([key, it]) => [
    key.replace("knockon.", ""),
    JSON.parse(it),
  ]);
  const page = await visit(t, "", { stored: Object.fromEntries(entries) });
  assert.match(await page.title(), /^玩一局 · 手风琴/);
  await redrawn(page, () => page.click("#language-0"));
  for (const [place, check] of Object.entries(SHOWN)) {
    await go(page, `#${place}`);
    await check(page);
  }

  await go(page, "#zuma/mistake");
  assert.equal(await text(page, "#own"), SAMPLE.input);
  await page.click("#check");
  await shows(page, ".difference h3", /^Line 4 /);
  await go(page, "#accordion/mistake");
  assert.equal(await text(page, "#version"), "poj");
  assert.equal(await text(page, "#output"), "1 pile remaining: 52\n");
});
