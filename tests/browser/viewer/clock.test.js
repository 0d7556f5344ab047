// A game with times and `meta`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { clockText } from "../../../web/viewer/clock.js";
import { assertAccessible, open, pass } from "../browser.js";
import { GAME, PHONE, click, press, step, text, texts, view, withFields } from "./support.js";

const PLAIN = view("zuma view", GAME);
const timed = (t, fields, options) =>
  open(t, withFields(PLAIN, fields), { isFrozen: true, ...options });

/** The step after each of these stretches of milliseconds. */
async function stepsAfter(page, ...stretches) {
  const steps = [];
  for (const milliseconds of stretches) {
    await pass(page, milliseconds);
    steps.push(await step(page));
  }
  return steps;
}

test("the clock reads minutes, seconds and tenths", () => {
  const times = [0, 999.9, 59_999, 65_300, 7_265_300];
  assert.deepEqual(times.map(clockText), ["0:00.0", "0:00.9", "0:59.9", "1:05.3", "2:01:05.3"]);
});

test("a game plays at its recorded pace, at any speed, until that is turned off", async (t) => {
  const page = await timed(t, { times: [60_000, 65_000, 65_010, 65_020, 65_500, 90_000] });
  await press(page, "Space");
  assert.deepEqual(await stepsAfter(page, 50, 4950), [1, 1], "the first time is not waited for");
  assert.equal(await text(page, "#clock"), "1:04.9");
  assert.deepEqual(await stepsAfter(page, 100, 400, 50), [4, 4, 5]);

  await press(page, "Home + Space");
  assert.deepEqual(await stepsAfter(page, 2500, 100), [1, 4]);
  await press(page, "- Home");
  await click(page, "#pace");
  await click(page, "#play");
  assert.deepEqual(await stepsAfter(page, 500, 1000), [1, 2]);
  assert.equal(await text(page, "#clock"), "1:05.0");
});

test("times may be dates, may be missing, and may fall", async (t) => {
  const times = [0, null, 6000, 3000, 4000, null].map((it) => (it === null ? it : 1.8e12 + it));
  const page = await timed(t, { times });
  await press(page, "Space");
  assert.deepEqual(await stepsAfter(page, 500, 5400, 200, 1000), [1, 2, 4, 5]);
  assert.equal(await text(page, "#clock"), "0:04.0");
  assert.equal(await pass(page, 8000), 0, "it plays to the end");
  assert.deepEqual([await step(page), await text(page, "#clock")], [6, "–:––"]);
});

test("meta is shown as text, and a saved game opens where it stood", async (t) => {
  const meta = { player: "<b>Ann</b>", level: { world: 2 } };
  const page = await timed(t, { meta, step: 2, times: [1, 2, 3, 4, 5, 6] }, { viewport: PHONE });
  assert.equal(await text(page, "#meta"), 'player: <b>Ann</b> · level: {"world":2}');
  assert.equal(await step(page), 2);
  await assertAccessible(page);

  const plain = await open(t, PLAIN);
  assert.deepEqual(await texts(plain, "#meta, #clock, #pace"), []);
});
