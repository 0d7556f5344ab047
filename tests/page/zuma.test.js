import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { GAME, captions, knockon, lines, open, position } from "./support.js";
import { view, visit, walk, wholeChain } from "./support.js";

/** The track at every step, as `run` prints it. */
const tracksOf = (game) => [lines(game)[0] || "-", ...lines(knockon("zuma run", game))];

/** The track after the first shots of a game. */
function trackAfter(game, shots) {
  const [track, , ...rest] = lines(game);
  return knockon("zuma run --live --final", [track, ...rest.slice(0, shots), ""].join("\n")).trim();
}

const picture = (page) => page.evaluate(() => document.querySelector("canvas").toDataURL());

for (const [name, game] of Object.entries({
  "a random game": knockon("zuma gen --beads 40 --shots 80 --colors 3"),
  "a track that starts and ends empty": "\n4\n0 A\n0 A\n1 A\n0 Z\n",
  "a run of three at the start": "AAABCCB\n3\n7 D\n4 C\n0 A\n",
})) {
  test(`the position is run's in both directions, for ${name}`, async (t) => {
    await walk(await open(t, view("zuma view", game)), tracksOf(game));
  });
}

test("a game of no beads and no shots has only its start", async (t) => {
  const page = await open(t, view("zuma view", "\n0\n"), { frozen: true });
  for (const key of ["ArrowRight", "ArrowDown", "Space"]) await page.keyboard.press(key);
  assert.deepEqual(await captions(page, 400), ["The track is empty, with 0 shots to come."]);
  assert.equal(await position(page), "-");
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`each link of a chain gets its beat, with motion set to ${reducedMotion}`, async (t) => {
    const options = { hash: "#step=4", frozen: true, reducedMotion };
    const page = await open(t, view("zuma view", GAME), options);
    await page.keyboard.press("ArrowRight");
    await page.clock.runFor(100);
    const early = await picture(page);
    await page.clock.runFor(300);
    assert.equal(early === (await picture(page)), reducedMotion === "reduce");
    assert.deepEqual(await captions(page, 4000), [
      "A lands at 7…",
      "A lands at 7 and makes a run of 3, which pops.",
      "Chain ×2. The gap closes on a run of 3 B, which pops too.",
      "Chain ×3. The gap closes on a run of 3 C, which pops too.",
      "A lands at 7 and sets off a chain of 3: 3\u00a0A, then 3\u00a0B, then 3\u00a0C. The track has 4 beads.",
    ]);
  });
}

test("a pause holds a chain between links, and a step back undoes it", async (t) => {
  const page = await open(t, view("zuma view", GAME), { hash: "#step=4", frozen: true });
  await page.clock.runFor(100);
  const before = await picture(page);
  await page.keyboard.press("Space");
  await page.clock.runFor(2000);
  await page.keyboard.press("Space");
  assert.match((await captions(page, 2000)).join("|"), /^Chain ×2[^|]*$/);
  await page.keyboard.press("ArrowLeft");
  await page.clock.runFor(1000);
  assert((await picture(page)) === before, "the picture is the one from before the step");
});

test("a pause on a step's first frame still shows that step", async (t) => {
  const page = await open(t, view("zuma view", GAME), { hash: "#step=1", frozen: true });
  await page.clock.runFor(100);
  const expected = await picture(page);
  for (const key of ["Home", "ArrowRight", "Space", "Space"]) await page.keyboard.press(key);
  await page.clock.runFor(1000);
  assert((await picture(page)) === expected, "the picture is the one after the step");
});

test("10,000 beads and shots take under 1 MiB, and seek to run's tracks", async (t) => {
  const game = knockon("zuma gen --beads 10000 --shots 10000");
  const [path, tracks] = [view("zuma view", game), tracksOf(game)];
  assert(statSync(path).size < 2 ** 20);
  const page = await open(t, path);
  for (let count = 1; count <= 60; count++) {
    const step = (count * 3719) % 10_001;
    await page.locator("#slider").fill(`${step}`);
    assert((await position(page)) === tracks[step], `step ${step}`);
  }
});

test("500,000 beads and shots open and seek, and the list follows", async (t) => {
  const game = knockon("zuma gen --beads 500000 --shots 500000 --colors 26");
  const page = await open(t, view("zuma view", game));
  for (const step of [500_000, 123_457, 499_999, 1]) {
    await visit(page, `#step=${step}`);
    assert((await position(page)) === trackAfter(game, step), `step ${step}`);
    const row = await page.locator(`li[aria-current][data-step="${step}"]`).boundingBox();
    const list = await page.locator("#steps").boundingBox();
    assert(row.y >= list.y && row.y + row.height <= list.y + list.height + 1, `row ${step}`);
  }
  assert((await page.locator("body *").count()) < 300);
});

test("shots that all land at one end seek to run's tracks", async (t) => {
  const shots = Array.from({ length: 9000 }, (_, index) => `0 ${"ABCDEFG"[index % 7]}\n`);
  const game = `\n${shots.length}\n${shots.join("")}`;
  const page = await open(t, view("zuma view", game));
  for (const step of [9000, 4097, 6500]) {
    await visit(page, `#step=${step}`);
    assert((await position(page)) === trackAfter(game, step), `step ${step}`);
  }
});

test("one chain through 500,000 beads plays to its end", async (t) => {
  const game = wholeChain();
  const page = await open(t, view("zuma view", game), { frozen: true });
  await page.selectOption("#speed", "16");
  await page.keyboard.press("ArrowRight");
  await page.clock.runFor(6000);
  assert.match(await page.textContent("#caption"), /chain of 125,001 that pops 500,003 beads/);
  assert.equal(await position(page), "-");
  await page.keyboard.press("ArrowLeft");
  assert((await position(page)) === lines(game)[0]);
});
