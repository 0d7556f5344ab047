// What the two games share: keys, buttons, the slider, the list and the help.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, pass, settle } from "../browser.js";
import { DECKS, GAME, LONG_GAME, PHONE, SIDEWAYS, TRACKS, boxes, choose } from "./support.js";
import { click, inside, isOnScreen, middle, position, press, property } from "./support.js";
import { step, tap, text, view } from "./support.js";

const PAGE = view("zuma view", GAME);

/** The step after each of these keys, or of these clicks. */
async function stepsAfter(page, act, controls) {
  const steps = [];
  for (const control of controls.split(" ")) {
    await act(page, control);
    steps.push(await step(page));
  }
  return steps;
}

async function tabTo(page, selector) {
  for (let count = 0; !(await inside(page, `${selector}:focus`, (all) => all.length)); count++) {
    assert(count < 30, `Tab never reaches ${selector}`);
    await press(page, "Tab");
  }
}

test("it opens paused at the start", async (t) => {
  const page = await open(t, PAGE, { isFrozen: true });
  assert.equal(await pass(page, 3000), 0);
  assert.equal(await position(page), TRACKS[0]);
});

test("keys and buttons go to the ends and to pops, and stop at the ends", async (t) => {
  const page = await open(t, PAGE, { isFrozen: true });
  const keys =
    "End ArrowRight ArrowUp ArrowUp ArrowUp Home ArrowLeft ArrowDown ArrowDown ArrowDown";
  assert.deepEqual(await stepsAfter(page, press, keys), [6, 6, 5, 2, 2, 0, 0, 2, 5, 5]);
  const buttons = "#end #back #start #forward #jump #jump";
  assert.deepEqual(await stepsAfter(page, click, buttons), [6, 5, 0, 1, 2, 5]);
  assert.equal(await property(page, "#jump", "ariaDisabled"), "true");
});

test("Space plays and pauses, even after a click, and + is faster", async (t) => {
  const page = await open(t, PAGE, { isFrozen: true });
  const playFor = async (milliseconds) => {
    await press(page, "Space");
    await pass(page, milliseconds);
    return step(page);
  };
  await click(page, "#end");
  assert.equal(await playFor(1200), 2, "from the end, it starts again");
  await playFor(4000);
  assert.equal(await step(page), 2);
  await press(page, "= = = =");
  assert.equal(await playFor(1000), 6);
  assert.equal(await property(page, "#play", "ariaLabel"), "Play");
});

test("the slider seeks while it is dragged", async (t) => {
  const page = await open(t, PAGE);
  const [{ left }, [x, y]] = [(await boxes(page, "#slider"))[0], await middle(page, "#slider")];
  await page.mouse.move(Math.round(left + 9), y);
  await page.mouse.down();
  await page.mouse.move(x, y);
  await settle(page);
  assert.equal(await position(page), TRACKS[3]);
  await page.mouse.up();
});

test("after any control is used, the keys still do what the help says", async (t) => {
  const page = await open(t, view("accordion view", DECKS), { isFrozen: true });
  const keys = "Home ArrowDown ArrowDown ArrowUp ArrowRight ArrowLeft End";
  const expected = await stepsAfter(page, press, keys);
  const uses = [
    ...["#slider", "#step-2", "#start", "#track"].map((it) => () => click(page, it)),
    () => choose(page, "#deck", "Deck 1:"),
    () => choose(page, "#speed", "2"),
    () => choose(page, "#language", "English"),
  ];
  for (const use of uses) {
    for (const first of ["End", "ArrowDown", "Space"]) {
      await press(page, "Home");
      await pass(page, 20);
      await use();
      await pass(page, 400);
      const before = await step(page);
      await press(page, first);
      await pass(page, 100);
      assert((await step(page)) > before, `${first} after ${use}`);
    }
    assert.deepEqual(await stepsAfter(page, press, keys), expected, `${use}`);
  }
  const menus = await inside(page, "select", (all) => all.map((it) => it.selectedIndex));
  assert.deepEqual(menus, [0, 0, 3]);
});

test("a menu or the list that is reached with Tab keeps ↑ and ↓, but not End", async (t) => {
  const page = await open(t, PAGE, { isFrozen: true });
  await click(page, "#start");
  await tabTo(page, "#speed");
  await press(page, "ArrowDown End");
  assert.deepEqual([await property(page, "#speed", "value"), await step(page)], ["2", 6]);
  await tabTo(page, "#steps");
  const keys = "ArrowUp ArrowUp Enter ArrowDown PageUp PageDown Home ArrowDown";
  assert.deepEqual(await stepsAfter(page, press, keys), [5, 4, 4, 5, 0, 6, 0, 1]);
  await pass(page, 20);
  const chosen = await inside(page, "#steps", ([it]) => it.getAttribute("aria-activedescendant"));
  assert.equal(await text(page, `#${chosen}[aria-selected=true]`), "F at 0");
});

test("while it plays, every click goes to the row that was aimed at", async (t) => {
  const page = await open(t, view("zuma view", LONG_GAME), { hash: "#step=100", isFrozen: true });
  await choose(page, "#speed", "4");
  for (let count = 0; count < 2; count++) {
    await press(page, "Space");
    await pass(page, 1000);
    await settle(page);
    const aim = (await step(page)) - 3;
    await page.mouse.move(0, 0);
    await page.mouse.move(...(await middle(page, `#step-${aim}`)));
    await settle(page);
    await pass(page, 600);
    await page.mouse.down();
    await pass(page, 600);
    await settle(page);
    await page.mouse.up();
    assert.equal(await step(page), aim);
    await pass(page, 2000);
  }
});

for (const viewport of [PHONE, SIDEWAYS]) {
  const size = `${viewport.width} × ${viewport.height}`;

  test(`at ${size}, a tapped row plays on screen`, async (t) => {
    const page = await open(t, PAGE, { viewport, hasTouch: true });
    await inside(page, "#list", ([list]) => list.scrollIntoView());
    await settle(page);
    await tap(page, "#step-3");
    await page.waitForSelector("knockon-viewer >>> #step-3[aria-selected=true]");
    assert(isOnScreen((await boxes(page, "#stage"))[0], viewport));
  });

  test(`at ${size}, the help opens at its start, and keeps the keys until it closes`, async (t) => {
    const page = await open(t, PAGE, { viewport });
    for (let count = 0; count < 2; count++) {
      await click(page, "#help");
      assert(isOnScreen((await boxes(page, "#guide h2"))[0], viewport));
      await press(page, "ArrowRight");
      await inside(page, "#guide", ([guide]) => void (guide.scrollTop = 9999));
      await press(page, count === 0 ? "?" : "Escape");
    }
    assert.deepEqual(await stepsAfter(page, press, "ArrowRight"), [1]);
  });
}

test("Copy copies the position and the judge's line", async (t) => {
  const path = view("accordion view --cards 3", "2C 5H 7D\n#\n");
  const page = await open(t, path, { hash: "#step=2" });
  await page.evaluate(() => {
    window.copied = [];
    navigator.clipboard.writeText = async (text) => window.copied.push(text);
  });
  for (const button of ["#copy", "#copy-answer"]) {
    await click(page, button);
    assert.equal(await text(page, button), "Copied");
  }
  assert.deepEqual(await page.evaluate("copied"), ["2C 5H", "3 piles remaining: 1 1 1"]);
});
