import assert from "node:assert/strict";
import { test } from "node:test";
import { Accordion, Zuma, generate } from "../../../wasm/dist/index.js";
import { SAMPLE, paste, reload, shows, text } from "./support.js";
import {
  back,
  go,
  isShown,
  linkTo,
  packed,
  redrawn,
  viewerShows,
  visit,
  zumaGame,
} from "./support.js";

async function linkOf(page) {
  await page.click("#share");
  await page.waitForSelector("#link");
  const { hash } = new URL(await text(page, "#link"));
  await page.click("#close");
  return hash;
}

test("a link holds an input and its step, and leaves the reader's own input alone", async (t) => {
  const page = await visit(t);
  await paste(page, "#input", SAMPLE.input);
  await viewerShows(page, "#track", /^ACCBA/);
  await page.click("knockon-viewer >>> #end");
  const hash = await linkOf(page);

  const own = "AB\n1\n0 C\n";
  await paste(page, "#input", own);
  await go(page, hash);
  await shows(page, "#answer", SAMPLE.output);
  await viewerShows(page, "#count", /Step 5 of 5/);
  await page.type("#input", "\n");
  await redrawn(page, () => page.click("#to-own"));
  assert.equal(await text(page, "#input"), own);
  await reload(page);
  assert.equal(await text(page, "#input"), own);

  await paste(page, "#input", `file:///C:/Users/someone/knockon.html${hash}`);
  await shows(page, "#answer", SAMPLE.output);
});

test("a link holds a played game, which can be played on", async (t) => {
  const page = await visit(t, "#zuma/play", { stored: zumaGame("AABBA", "CDB") });
  await page.click(".gap");
  await go(page, await linkOf(page));
  await shows(page, ".beads", "CAABBA");
  await page.click(".gap");
  await reload(page);
  await shows(page, ".beads", "DCAABBA");
});

test("a friend's game stands beside yours, through Back, Undo and Play again", async (t) => {
  const page = await visit(t, "#zuma/play", { stored: zumaGame("AABBA", "CDB") });
  await page.click(".gap");
  const record = { track: "AABBCCDDCCBBAA", shots: [{ at: 7, bead: "D" }] };
  const link = linkTo("zuma/play", { saved: JSON.stringify({ record, step: 1, hand: ["D"] }) }, 1);
  const showsMine = async () => {
    const seen = [text(page, ".beads"), text(page, "#level"), isShown(page, "#to-own")];
    assert.deepEqual(await Promise.all(seen), ["CAABBA", "easy", false]);
  };

  await go(page, link);
  assert.equal(await text(page, "#title"), "Medium: 14 beads");
  assert.equal(await text(page, "#level"), "medium");
  assert.match(await text(page, "#says"), /^The track was cleared/);
  assert(await isShown(page, "#to-own"));
  await back(page);
  await showsMine();

  await go(page, link);
  await page.click("#undo");
  await reload(page);
  assert.equal(await text(page, ".beads"), record.track);
  await back(page);
  await showsMine();

  await go(page, link);
  await page.click("#play-again");
  await shows(page, "#says", /Pick/);
  await redrawn(page, () => page.click("#bring-back"));
  await showsMine();
  await reload(page);
  await showsMine();
});

test("a saved game and a trace keep their times and meta, in storage and in a link", async (t) => {
  const zuma = new Zuma("ABBA", { meta: { player: "Ann" } });
  zuma.play({ at: 1, bead: "B", time: 61_500 });
  const accordion = new Accordion("2H 2C", { meta: { player: "Ann" } });
  for (const time of [1000, 61_500]) accordion.deal({ time });

  const page = await visit(t);
  const showsRecording = async () => {
    await viewerShows(page, "#meta", /^player: Ann$/);
    await page.click("knockon-viewer >>> #end");
    await viewerShows(page, "#clock", /^1:01.5$/);
  };
  await paste(page, "#input", zuma.trace());
  await shows(page, "#answer", "AA\n");
  await showsRecording();
  await redrawn(page, () => paste(page, "#input", accordion.save()));
  await reload(page);
  await showsRecording();
  const link = await linkOf(page);
  await go(page, link);
  await showsRecording();
});

test("a damaged link says so", async (t) => {
  const data = packed({ text: SAMPLE.input });
  const changed = data.slice(0, 20) + (data[20] === "A" ? "B" : "A") + data.slice(21);
  const illegal = { record: { track: "A", shots: [{ at: 9, bead: "B" }] }, step: 0, hand: ["B"] };
  const page = await visit(t);
  for (const hash of [
    `#zuma/replay?step=1&data=${data.slice(0, -3)}`,
    `#zuma/replay?step=1&data=${changed}`,
    `#zuma/replay?step=one&data=${data}`,
    `#zuma/replay?deck=7&step=1&data=${data}`,
    "#zuma/replay?step=1",
    `#zuma/play?step=0&data=${packed({ saved: JSON.stringify(illegal) })}`,
    `#accordion/play?step=0&data=${packed(null)}`,
    "#<img src=x>",
  ]) {
    await go(page, hash);
    await shows(page, ".error", /link is damaged/);
  }
});

test("an input too large for a link says so", async (t) => {
  const page = await visit(t);
  await paste(page, "#input", generate({ game: "zuma", seed: 1, shots: 5000 }));
  await page.click("#share");
  await shows(page, "dialog", /too large for a link/);
});
