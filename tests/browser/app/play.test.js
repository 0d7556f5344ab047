import assert from "node:assert/strict";
import { test } from "node:test";
import { generate } from "../../../wasm/dist/index.js";
import { PHONE, accordionGame, idle, reload, shows, text, texts } from "./support.js";
import { go, linkTo, press, viewerShows, visit, zumaGame } from "./support.js";

const gap = (at) => `.gap:nth-child(${at + 1})`;
const pile = (index) => `.pile:nth-child(${index + 1})`;
const piles = (page) => texts(page, ".pile .unseen");

test("Zuma by mouse: a shot, a reload, undo, a chain, and the replay", async (t) => {
  const page = await visit(t, "#zuma/play", { stored: zumaGame("AABBA", "BC") });
  await page.click(".hand :nth-child(2)");
  await page.click(gap(0));
  await shows(page, ".beads", "CAABBA");
  await reload(page);
  await shows(page, ".beads", "CAABBA");
  assert.equal(await text(page, ".hand"), "B");

  await page.click("#undo");
  await shows(page, ".beads", "AABBA");
  await page.click(gap(3));
  await shows(page, "#says", /cleared the track in one shot/);
  await shows(page, ".beads", "");
  await page.click("#watch");
  await viewerShows(page, "#count", /of 1$/);
});

test("Zuma by keyboard, with a hint", async (t) => {
  const page = await visit(t, "#zuma/play", { stored: zumaGame("AABBA", "BC") });
  await page.focus(gap(0));
  await press(page, "ArrowDown", "End", "ArrowLeft", "Enter");
  await shows(page, ".beads", "AABBCA");
  await press(page, "u");
  await shows(page, ".beads", "AABBA");
  assert.equal(await page.evaluate(() => document.activeElement.className), "gap");
  await press(page, "h");
  await shows(page, "#says", /bead B at position 2/);
  await press(page, "Enter");
  await shows(page, "#says", /You cleared/);
  await press(page, "ArrowUp");
  assert.match(await text(page, "#says"), /You cleared/);
});

test("a lost game says so, and goes back to where it could be won", async (t) => {
  const options = { stored: zumaGame("AABBA", "BCD"), viewport: PHONE, hasTouch: true };
  const page = await visit(t, "#zuma/play", options);
  await page.tap("#ask");
  await shows(page, "#says", /Yes! One more shot/);
  await page.tap(".hand :nth-child(2)");
  await page.tap(gap(5));
  await page.tap(gap(0));
  await shows(page, ".beads", /^[BD]AABBAC$/);
  await page.tap("#ask");
  await shows(page, "#says", /no longer be won/);
  await page.tap("#rescue");
  await shows(page, ".beads", "AABBA");
});

test("Accordion: a card that cannot move, and one with a choice", async (t) => {
  const page = await visit(t, "#accordion/play", { stored: accordionGame("5H 9C 2D 2H") });
  await page.click(pile(1));
  await shows(page, "#says", /9 of clubs cannot move/);
  await page.click(pile(3));
  await shows(page, "#says", /5 of hearts or the 2 of diamonds/);
  await page.click(pile(0));
  const after = ["2 of hearts, 2 cards", "9 of clubs, 1 card", "2 of diamonds, 1 card"];
  assert.deepEqual(await piles(page), after);
  await shows(page, "#says", /No card can move/);
  await reload(page);
  assert.deepEqual(await piles(page), after);

  await press(page, "u");
  await page.focus(pile(0));
  await press(page, "End", "1");
  assert.equal((await piles(page))[2], "2 of hearts, 2 cards");
});

for (const [rules, left] of [
  ["uva", ["2 of hearts, 2 cards", "2 of clubs, 1 card, can move"]],
  ["classic", ["2 of hearts, 3 cards"]],
]) {
  test(`Accordion: a pile of two moves by ${rules} rules`, async (t) => {
    const page = await visit(t, "#accordion/play", { stored: accordionGame("5H 2C 2H", rules) });
    assert.equal(await text(page, "#rules"), rules);
    await page.click(pile(2));
    await page.click(pile(1));
    assert.deepEqual(await piles(page), left);
  });
}

for (const game of ["zuma", "accordion"]) {
  test(`the solver finishes a new game of ${game}`, async (t) => {
    const page = await visit(t, `#${game}/play`);
    await page.click("#finish");
    await shows(page, "#says", /^The solver.*Play again/);
    await page.click("#play-again");
    await shows(page, "#says", /Pick/);
  });
}

test("a long search shows progress, and can be stopped", async (t) => {
  // The solver would need hours for this.
  const [track] = generate({ game: "zuma", seed: 1, beads: 120, colors: 4 }).split("\n");
  const page = await visit(t, "#zuma/play", { stored: zumaGame(track, "ABCD".repeat(12)) });
  await page.click("#ask");
  await page.waitForSelector("progress[value]");
  await page.click(".hand :nth-child(2)");
  await page.locator("#stop").click();
  await shows(page, "#says", "Stopped.");
  await idle(page);
  await page.click("#new");
  await shows(page, ".beads", /^[A-D]{8}$/);
});

test("a double click shoots once, and the last gap stays beside the last bead", async (t) => {
  const stored = zumaGame("ABABA", "CDCDCDCD");
  const page = await visit(t, "#zuma/play", { stored, viewport: PHONE });
  await page.click(gap(0), { count: 2 });
  assert.equal(await text(page, ".hand"), "DCDCDCD");
  // One of these lengths fills a row.
  for (let beads = 6; beads < 11; beads++) {
    const rows = (selector) =>
      page.$eval(selector, (it) => {
        const tops = [...it.parentNode.children].map((each) => each.offsetTop);
        return new Set(tops).size;
      });
    assert.equal(
      await rows(".gap:last-child"),
      await rows(".beads > :last-child"),
      `${beads} beads`,
    );
    await page.click(".gap:last-child");
    await shows(page, ".beads", RegExp(`^.{${beads + 1}}$`));
  }
});

test("Accordion: a hinted card makes its move, and a loss names cards as they look", async (t) => {
  const stored = accordionGame("5H 5D 2D 2H");
  const page = await visit(t, "#accordion/play", { stored, viewport: PHONE });
  await page.click(pile(3));
  await page.click("#hint");
  await shows(page, "#says", /^Try/);
  await page.click(".held");
  assert.equal((await piles(page)).length, 3);

  for (const menu of ["#level", "#rules"]) {
    const lacking = await page.$eval(menu, (it) => {
      const width = it.offsetWidth;
      it.style.minWidth = "max-content";
      return it.offsetWidth - width;
    });
    assert.equal(lacking, 0, `${menu} is cut off`);
  }

  const { saved } = accordionGame("2D 3D TS")["play.accordion"];
  await go(page, linkTo("accordion/play", { saved }));
  await page.click("#ask");
  await shows(page, "#says", /no longer be won.*10♠/);
});
