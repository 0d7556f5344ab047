// What the two games share: keys, buttons, the slider, the address, and ways of looking.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GAME, TRACKS, addressBecomes, open, position, step, view, visit } from "./support.js";

const PAGE = view("zuma view", GAME);

test("it opens paused at the start", async (t) => {
  const page = await open(t, PAGE, { frozen: true });
  await page.clock.runFor(3000);
  assert.equal(await position(page), TRACKS[0]);
});

test("keys go to the ends and to pops, and stop at the ends", async (t) => {
  const page = await open(t, PAGE);
  const keys =
    "End ArrowRight ArrowUp ArrowUp ArrowUp Home ArrowLeft ArrowDown ArrowDown ArrowDown";
  const steps = [];
  for (const key of keys.split(" ")) {
    await page.keyboard.press(key);
    steps.push(await step(page));
  }
  assert.deepEqual(steps, [6, 6, 5, 2, 2, 0, 0, 2, 5, 5]);
});

test("buttons do the same", async (t) => {
  const page = await open(t, PAGE);
  const steps = [];
  for (const name of ["End", "Step back", "Start", "Step forward", "Next pop", "Next pop"]) {
    await page.getByRole("button", { name, exact: true }).click();
    steps.push(await step(page));
  }
  assert.deepEqual(steps, [6, 5, 0, 1, 2, 5]);
  assert(await page.isDisabled("#jump"));
});

test("Space plays and pauses, even after a click, and + is faster", async (t) => {
  const page = await open(t, PAGE, { frozen: true });
  const playFor = async (milliseconds) => {
    await page.keyboard.press("Space");
    await page.clock.runFor(milliseconds);
    return step(page);
  };
  await page.click("#end");
  assert.equal(await playFor(1200), 2, "from the end, it starts again");
  assert.equal(await playFor(4000), 2);
  for (const key of ["+", "+", "+", "+"]) await page.keyboard.press(key);
  assert.equal(await playFor(1000), 6);
  assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
});

test("the slider seeks, marks the chain, and takes one step for an arrow", async (t) => {
  const page = await open(t, PAGE);
  const { x, y, width, height } = await page.locator("#slider").boundingBox();
  await page.mouse.move(x + 5, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2);
  assert.equal(await position(page), TRACKS[3]);
  await page.mouse.move((await page.locator("#marks i").boundingBox()).x, y + height / 2);
  await page.mouse.up();
  assert.equal(await position(page), TRACKS[5]);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await position(page), TRACKS[4]);
});

test("a row of the list goes to its step", async (t) => {
  const page = await open(t, PAGE);
  await page.getByRole("listitem").filter({ hasText: "chain of 3" }).click();
  assert.equal(await position(page), TRACKS[5]);
  await page.waitForSelector('li[aria-current][data-step="5"]');
});

test("the address and the replay follow each other", async (t) => {
  const page = await open(t, PAGE, { hash: "#step=3" });
  assert.equal(await position(page), TRACKS[3]);
  const history = await page.evaluate(() => window.history.length);
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await addressBecomes(page, "#step=5");
  assert.equal(await page.evaluate(() => window.history.length), history);

  const links = { 2: 2, [`${"9".repeat(400)}`]: 6, "-1": 0, 7: 6, 1.5: 0, "%": 0, "": 0 };
  for (const [text, expected] of Object.entries(links)) {
    await visit(page, `#step=${text}&deck=2&other`);
    assert.equal(await position(page), TRACKS[expected], text);
    await addressBecomes(page, `#step=${expected}`);
  }
});

test("? opens the help, which keeps the keys until it closes", async (t) => {
  const page = await open(t, PAGE);
  for (const key of ["?", "End"]) await page.keyboard.press(key);
  assert(await page.getByRole("dialog").isVisible());
  for (const key of ["Escape", "ArrowRight"]) await page.keyboard.press(key);
  assert.equal(await step(page), 1);
});

test("a screen reader gets the step and the position", async (t) => {
  const page = await open(t, PAGE, { hash: "#step=2" });
  const heard = await page.locator("main").ariaSnapshot();
  assert.match(heard, /status: Step 2\. E lands at 12 and makes a run of 3, which pops\./);
  assert.match(heard, new RegExp(`region "Position":[^]*text: ${TRACKS[2]}`));
});

test("Copy copies the position", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await open(t, PAGE, { hash: "#step=2", permissions });
  await page.click("#copy");
  await page.getByText("Copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), TRACKS[2]);
});

test("a phone needs no sideways scrolling, and a swipe steps", async (t) => {
  const viewport = { width: 320, height: 640 };
  const page = await open(t, PAGE, { viewport, hasTouch: true, isMobile: true });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  await page.tap("#forward");
  const finger = await page.context().newCDPSession(page);
  for (const [type, x] of [["touchStart", 250], ["touchMove", 150], ["touchEnd"]]) {
    await finger.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: 200 }] : [] });
  }
  await addressBecomes(page, "#step=2");
  assert.equal(await position(page), TRACKS[2]);
});

test("the stage turns dark with the page", async (t) => {
  const page = await open(t, PAGE, { colorScheme: "light" });
  const isDark = (expected) => {
    const canvas = document.querySelector("canvas");
    if (!canvas) return false;
    // Reading the page's own canvas twice would draw a warning from the browser.
    const copy = new OffscreenCanvas(1, 1).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    return copy.getImageData(0, 0, 1, 1).data[0] < 128 === expected;
  };
  assert(await page.waitForFunction(isDark, false));
  await page.emulateMedia({ colorScheme: "dark" });
  assert(await page.waitForFunction(isDark, true));
});

test("a file's name stays text", async (t) => {
  const name = `<!--<script><img src=x onerror="alert('$&')">&amp;\u2028${"long".repeat(40)}`;
  const page = await open(t, view("zuma view", GAME, name));
  assert.equal(await page.textContent("#name"), name);
  assert.equal(await page.title(), `${name} · Zuma`);
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), 0);
});
