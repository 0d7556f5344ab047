import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { addressBecomes, captions, knockon, lines, open, position } from "./support.js";
import { view, visit, walk } from "./support.js";

const DECKS = knockon("accordion gen --decks 120");
const PHONE = { width: 320, height: 640 };

const deckOf = (name) => readFileSync(new URL(`../cases/accordion/${name}.in`, import.meta.url));

/** The top cards at every step, as `trace` prints them. */
function rowsOf(args, input) {
  const steps = lines(knockon(`accordion trace ${args}`, input)).slice(1, -1);
  const row = (line) => line.replace(/^ *\d+ +(deal ..|move .* to \d+) +/, "");
  return ["", ...steps.map((line) => row(line).replace(/:\d+|[[\]]/g, ""))];
}

/** The boxes of the stage and of every card. */
const boxes = (page) =>
  page.$$eval("#stage, .card", (all) => all.map((it) => it.getBoundingClientRect().toJSON()));

for (const rules of ["uva", "classic"]) {
  test(`by ${rules} rules, positions are trace's both ways, and the piles run's`, async (t) => {
    const args = `--rules ${rules} --deck 3`;
    const page = await open(t, view(`accordion view ${args}`, DECKS), { frozen: true });
    await walk(page, rowsOf(args, DECKS));

    await page.keyboard.press("End");
    const answer = lines(knockon(`accordion run --rules ${rules}`, DECKS))[2];
    assert((await captions(page, 200))[0].includes(answer.split(":")[0]));
    const heights = answer.split(": ")[1].split(" ");
    const badges = await page.locator(".height:visible").allTextContents();
    assert.deepEqual(
      badges,
      heights.filter((height) => height !== "1"),
    );
  });
}

test("a deck plays through to its win", async (t) => {
  const page = await open(t, view("accordion view", deckOf("won")), { frozen: true });
  await page.selectOption("#speed", "16");
  await page.keyboard.press("Space");
  await page.clock.runFor(20_000);
  assert.match(await page.textContent("#caption"), /1 pile remaining: 52\. A win!/);
  assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
});

test("a solved deck is dealt and then won, and a lost one says so", async (t) => {
  const [args, decks] = ["--solve --cards 6", "5H 9C 2D 2H 9H 5C\nAS 2S 3H 4H 5D 6D\n"];
  const page = await open(t, view(`accordion view ${args}`, decks), { frozen: true });
  await walk(page, rowsOf(`${args} --deck 1`, decks));
  assert.deepEqual(await page.locator("option", { hasText: "Deck" }).allTextContents(), [
    "Deck 1: won",
    "Deck 2: lost",
  ]);
  await visit(page, "#deck=2&step=99");
  assert.match((await captions(page, 200))[0], /Lost: no order of moves wins/);
});

test("the words say why a card may move, and what went with it", async (t) => {
  const heard = async (rules) => {
    const path = view(`accordion view --cards 3 --rules ${rules}`, "2C 5H 2H\n#\n");
    return (await open(t, path, { hash: "#step=5" })).textContent("#spoken");
  };
  assert.equal(
    await heard("uva"),
    "Step 5. 2 of hearts moves 1 place left onto 2 of clubs: same rank. " +
      "That uncovers 5 of hearts.",
  );
  assert.equal(
    await heard("classic"),
    "Step 5. 2 of hearts, with 1 card under it, moves 1 place left onto 2 of clubs: same rank. " +
      "1 pile remaining: 3. A win!",
  );
});

test("only forced play gives a reason for a deal", async (t) => {
  const path = view("accordion view --cards 2", "2C 5H\n#\n");
  const heard = async () => (await open(t, path, { hash: "#step=2" })).textContent("#spoken");
  assert.match(await heard(), /^Step 2\. Nothing can move, so 5 of hearts is dealt/);
  writeFileSync(path, readFileSync(path, "utf8").replace('"forced":true', '"forced":false'));
  assert.match(await heard(), /^Step 2\. 5 of hearts is dealt/);
});

test("a card travels to its pile, even in a deck that repeats it", async (t) => {
  const path = view("accordion view --cards 2", "2C 2C\n#\n");
  const page = await open(t, path, { hash: "#step=2", frozen: true });
  await page.keyboard.press("ArrowRight");
  const distances = [];
  for (const milliseconds of [100, 400, 1000]) {
    await page.clock.runFor(milliseconds);
    const [, pile, card] = await boxes(page);
    distances.push((card.x - pile.x) / pile.width);
  }
  const [start, middle, end] = distances;
  assert(start > 1 && middle > 0.1 && middle < 1 && end < 0.1, `${distances}`);
});

test("the chooser has the first 100 decks, says so, and follows the address", async (t) => {
  const page = await open(t, view("accordion view", DECKS), { hash: "#deck=7&step=40" });
  assert.equal(await position(page), rowsOf("--deck 7", DECKS)[40]);
  assert.equal(await page.locator("#deck option").count(), 100);
  assert.match(await page.textContent("#note"), /first 100 decks/);

  // As a click leaves it: with the focus, where End would mean the last deck.
  await page.focus("#deck");
  await page.dispatchEvent("#deck", "pointerdown");
  await page.selectOption("#deck", { index: 99 });
  await page.keyboard.press("End");
  const rows = rowsOf("--deck 100", DECKS);
  assert.equal(await position(page), rows.at(-1));
  await addressBecomes(page, `#deck=100&step=${rows.length - 1}`);

  await visit(page, "#deck=101&step=5");
  assert.match(await page.textContent("#note"), /Deck 101 is not on this page/);
});

test("a picked deck keeps its number", async (t) => {
  const path = view("accordion view --deck 120", DECKS);
  const page = await open(t, path, { hash: "#deck=120&step=30" });
  assert.equal(await position(page), rowsOf("--deck 120", DECKS)[30]);
  assert.match(await page.textContent("#facts"), /Deck 120/);
  assert(await page.isHidden("#deck"));
});

test("on a phone, no deck's last words are cut off, and the title is clear", async (t) => {
  const page = await open(t, view("accordion view", DECKS), { viewport: PHONE, frozen: true });
  const spills = (all) =>
    all
      .filter((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight + 4)
      .map((it) => it.textContent);
  for (let deck = 1; deck <= 12; deck++) {
    await visit(page, `#deck=${deck}&step=9999`);
    await page.clock.runFor(50);
    assert.deepEqual(await page.$$eval("h1, #caption", spills), []);
  }
});

test("52 piles fit a phone, side by side", async (t) => {
  const path = view("accordion view", deckOf("no-moves"));
  const page = await open(t, path, { hash: "#step=52", viewport: PHONE });
  await page.waitForSelector(".card");
  const [stage, ...cards] = await boxes(page);
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  assert.equal(cards.length, 52);
  for (const card of cards) {
    assert(card.width > 20, `${card.width} pixels wide`);
    assert(card.left > stage.left && card.right < stage.right && card.bottom < stage.bottom);
    assert.equal(cards.filter((other) => overlap(card, other)).length, 1);
  }
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});
