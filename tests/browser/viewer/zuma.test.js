import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { open, pass, settle } from "../browser.js";
import { GAME, LONG_GAME, PHONE, boxes, caption, choose, click, inside } from "./support.js";
import { knockon, lines, middle, picture, position, press, property, step } from "./support.js";
import { text, view, visit, walk, wholeChain, withFields } from "./support.js";

const LONG_PAGE = view("zuma view", LONG_GAME);

/** The track at every step, as `run` prints it. */
const tracksOf = (game) => [lines(game)[0] || "-", ...lines(knockon("zuma run", game))];

/** The track after the first shots of a game. */
function trackAfter(game, shots) {
  const [track, , ...rest] = lines(game);
  return knockon("zuma run --live --final", [track, ...rest.slice(0, shots), ""].join("\n")).trim();
}

/** The index of the bead in the middle of the stage, as the bar tells a screen reader. */
const inView = async (page) =>
  Number((await property(page, "#look", "ariaValueText")).replaceAll(",", "").match(/\d+/)[0]);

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
  const page = await open(t, view("zuma view", "\n0\n"), { isFrozen: true });
  await press(page, "ArrowRight Shift+ArrowRight Shift+ArrowLeft ArrowDown c l Space");
  assert.equal(await caption(page), "The track is empty, with 0 shots to come.");
  assert.equal(await position(page), "-");
});

test("the words have the replay's own length of a run", async (t) => {
  const page = await open(t, withFields(view("zuma view", GAME), { run: 7 }), { hash: "#step=1" });
  assert.match(await text(page, "#spoken"), /makes no run of 7/);
  assert.match(await property(page, "#rules", "textContent"), /a run of 7 or more/);
});

test("a long track moves by wheel, drag, keys and bar, and returns to the action", async (t) => {
  const page = await open(t, LONG_PAGE, { hash: "#step=4811", isFrozen: true });
  await pass(page, 100);
  const [action, at, [x, y]] = [
    await picture(page),
    await inView(page),
    await middle(page, "#stage"),
  ];
  const drag = async () => {
    await page.mouse.down();
    await page.mouse.move(x, y - 150, { steps: 2 });
    await page.mouse.up();
  };
  const [bar] = await boxes(page, "#look");
  const ways = [
    [() => page.mouse.wheel({ deltaY: 300 }), () => click(page, "#return")],
    [drag, () => press(page, "Escape")],
    [() => press(page, "PageDown"), () => press(page, "Escape")],
    [() => page.mouse.click(bar.right - 2, bar.y + 15), () => press(page, "ArrowRight ArrowLeft")],
  ];
  for (const [leave, comeBack] of ways) {
    await page.mouse.move(x, y);
    await leave();
    await page.waitForSelector("knockon-viewer >>> #return:not([hidden])");
    assert((await inView(page)) > at + 20 && (await picture(page)) !== action, `${leave}`);
    assert.equal(await step(page), 4811);
    await comeBack();
    await pass(page, 1000);
    assert((await picture(page)) === action, `${comeBack}`);
    assert.deepEqual(await boxes(page, "#return"), []);
  }

  await page.mouse.click(bar.right - 2, bar.y + 15);
  assert((await inView(page)) > (await position(page)).length - 100, "the far end shows");
  await page.mouse.click(bar.left + 2, bar.y + 15);
  await press(page, "Space");
  await pass(page, 3000);
  assert((await inView(page)) < 100, "playing leaves the view where the user put it");
});

test("a finger drags a long track, and a swipe still steps", async (t) => {
  const page = await open(t, LONG_PAGE, { viewport: PHONE, hasTouch: true });
  await settle(page);
  const [at, [x, y]] = [await inView(page), await middle(page, "#stage")];
  async function slide(across, down) {
    await page.touchscreen.touchStart(x, y);
    for (const part of [0.5, 1])
      await page.touchscreen.touchMove(x + across * part, y + down * part);
    await page.touchscreen.touchEnd();
    await settle(page);
  }
  await slide(-50, -100);
  assert((await inView(page)) > at + 5);
  assert.equal(await step(page), 0);
  await slide(-100, 0);
  assert.equal(await step(page), 1);
});

test("a track that fits has no bar", async (t) => {
  const page = await open(t, view("zuma view", GAME));
  await settle(page);
  await press(page, "PageDown");
  assert.deepEqual(await boxes(page, "#look, #return"), []);
});

test("10,000 beads and shots take under 1 MiB, and seek to run's tracks", async (t) => {
  assert(statSync(LONG_PAGE).size < 2 ** 20);
  const [page, tracks] = [await open(t, LONG_PAGE, { isFrozen: true }), tracksOf(LONG_GAME)];
  for (let count = 1; count <= 30; count++) {
    const step = (count * 3719) % 10_001;
    await visit(page, `#step=${step}`);
    assert((await position(page)) === tracks[step], `step ${step}`);
  }
});

test("500,000 beads and shots open and seek, and the list follows", async (t) => {
  const game = knockon("zuma gen --beads 500000 --shots 500000 --colors 26");
  const page = await open(t, view("zuma view", game));
  for (const step of [500_000, 123_457, 1]) {
    await visit(page, `#step=${step}`);
    assert((await position(page)) === trackAfter(game, step), `step ${step}`);
    await settle(page);
    const [list, row] = await boxes(page, `#steps, #step-${step}[aria-selected=true]`);
    assert(row.top >= list.top && row.bottom <= list.bottom + 1, `row ${step}`);
  }
  assert((await inside(page, "*", (all) => all.length)) < 300);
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
  const page = await open(t, view("zuma view", game), { isFrozen: true, viewport: PHONE });
  await choose(page, "#speed", "16");
  await press(page, "ArrowRight");
  assert.match(await caption(page, 7000), /chain of 125,001 that pops 500,003 beads/);
  assert.equal(await position(page), "-");
  await press(page, "ArrowLeft");
  assert((await position(page)) === lines(game)[0]);
});
