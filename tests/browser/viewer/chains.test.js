// Watching a chain link by link, and finding one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isFirefox, open, pass } from "../browser.js";
import { GAME, LONG_GAME, PHONE, boxes, caption, captions, click, embedded } from "./support.js";
import { overlap, picture, press, property, step, text, view, visit } from "./support.js";

const PAGE = view("zuma view", GAME);
const BEFORE_CHAIN = { hash: "#step=4", isFrozen: true };
const WHOLE_CHAIN =
  "A lands at 7 and sets off a chain of 3: 3\u00a0A, then 3\u00a0B, then 3\u00a0C. " +
  "The track has 4 beads.";
const heldBefore = (link) =>
  `Paused before link ${link} of 3: a run of 3 ${"ABC"[link - 1]} pops next.`;

for (const isStill of [false, true]) {
  const name = `each link of a chain gets its beat, with ${isStill ? "reduced" : "full"} motion`;
  test(name, { skip: isStill && isFirefox }, async (t) => {
    const page = await open(t, PAGE, { ...BEFORE_CHAIN, isStill });
    await press(page, "ArrowRight");
    await pass(page, 100);
    const early = await picture(page);
    await pass(page, 300);
    assert.equal(early === (await picture(page)), isStill);
    assert.deepEqual(await captions(page, 4000), [
      "A lands at 7…",
      "A lands at 7 and makes a run of 3, which pops.",
      "Chain ×2. The gap closes on a run of 3 B, which pops too.",
      "Chain ×3. The gap closes on a run of 3 C, which pops too.",
      WHOLE_CHAIN,
    ]);
  });
}

test("however a chain was started, Space holds it before the next link", async (t) => {
  const page = await open(t, PAGE, { isFrozen: true });
  const keys = ["ArrowRight", "ArrowDown", "Space", "c", "l"].map((key) => () => press(page, key));
  const clicks = ["#step-5", "#forward", "#marks button"].map((it) => () => click(page, it));
  for (const start of [...keys, ...clicks]) {
    await press(page, "End ArrowLeft ArrowLeft");
    await pass(page, 1000);
    await start();
    await pass(page, 1200);
    assert.equal(await property(page, "#play", "ariaLabel"), "Pause");
    await press(page, "Space");
    assert.equal(await pass(page, 1000), 0, "nothing moves");
    assert.equal(await text(page, "#caption"), heldBefore(2));
    assert.equal(await text(page, "#spoken"), `Step 5. ${heldBefore(2)}`);
  }
  await press(page, "Space");
  await pass(page, 3000);
  assert.equal(await step(page), 6, "Space plays on from there");
});

test("a held chain steps by links, both ways, by keys and by buttons", async (t) => {
  const page = await open(t, PAGE, BEFORE_CHAIN);
  const start = await caption(page, 100);
  const before = await picture(page);
  const walk = [
    ["Shift+ArrowRight", heldBefore(1)],
    ["ArrowRight", heldBefore(2)],
    ["#forward", heldBefore(3)],
    ["ArrowRight", WHOLE_CHAIN],
    ["Shift+ArrowLeft", heldBefore(3)],
    ["#back", heldBefore(2)],
    ["ArrowLeft", heldBefore(1)],
    ["ArrowLeft", start],
  ];
  for (const [control, expected] of walk) {
    await (control.startsWith("#") ? click : press)(page, control);
    assert.equal(await caption(page, 1000), expected, control);
  }
  assert((await picture(page)) === before, "the picture is the one from before the step");
});

test("a pause on a step's first frame still shows that step", async (t) => {
  const page = await open(t, PAGE, { hash: "#step=1", isFrozen: true });
  await pass(page, 100);
  const expected = await picture(page);
  await press(page, "Home ArrowRight Space Space");
  await pass(page, 1000);
  assert((await picture(page)) === expected, "the picture is the one after the step");
});

test("marks are named, and they and the chain buttons land on the very step", async (t) => {
  const path = view("zuma view", LONG_GAME);
  const links = [0, ...embedded(path, "data").shots.count];
  const page = await open(t, path, { isFrozen: true, viewport: PHONE });
  const marks = await boxes(page, "#marks button");
  assert(marks.length > 10);
  for (const mark of marks) {
    assert.equal(marks.filter((other) => overlap(mark, other)).length, 1);
    await page.mouse.click(Math.ceil(mark.left + 1), Math.round(mark.top + 8));
    const at = await step(page);
    assert.equal(mark.name, `Chain of ${links[at]} at step ${at.toLocaleString("en")}`);
  }

  await click(page, "#longest-chain");
  assert.equal(await step(page), links.indexOf(Math.max(...links)));
  await visit(page, "#step=5000");
  await click(page, "#next-chain");
  assert.equal(
    await step(page),
    links.findIndex((count, step) => step > 5000 && count > 1),
  );
  await press(page, "Shift+C");
  assert.equal(
    await step(page),
    links.findLastIndex((count, step) => step <= 5000 && count > 1),
  );
});

test("the longest chain comes into view, even when it is the current step", async (t) => {
  const page = await open(t, view("zuma view", LONG_GAME), { isFrozen: true });
  await press(page, "l");
  await pass(page, 100);
  await press(page, "PageDown PageDown");
  assert.equal(await property(page, "#return", "hidden"), false);
  await press(page, "l");
  await pass(page, 100);
  assert.equal(await property(page, "#return", "hidden"), true);
});

test("an Accordion chain plays all of its moves, and no more", async (t) => {
  // Steps 4 to 6 are one chain, and 9 to 11 another.
  const path = view("accordion view --cards 5", "2H 9C 9H 4S 4C\n#\n");
  const page = await open(t, path, { isFrozen: true });
  const after = async (keys) => {
    await press(page, keys);
    assert.equal(await pass(page, 5000), 0);
    return step(page);
  };
  assert.deepEqual([await after("l"), await after("c"), await after("Shift+C")], [6, 11, 6]);
});
