import assert from "node:assert/strict";
import { test } from "node:test";
import { open, pass, settle } from "../browser.js";
import {
  DECKS,
  PHONE,
  addressBecomes,
  boxes,
  caption,
  choose,
  deckOf,
  embedded,
} from "./support.js";
import { inside, knockon, lines, overlap, position, press, property, text } from "./support.js";
import { texts, view, visit, walk, withFields } from "./support.js";

/** The top cards at every step, as `trace` prints them. */
function rowsOf(args, input) {
  const steps = lines(knockon(`accordion trace ${args}`, input)).slice(1, -1);
  const row = (line) => line.replace(/^ *\d+ +(deal ..|move .* to \d+) +/, "");
  return ["", ...steps.map((line) => row(line).replace(/:\d+|[[\]]/g, ""))];
}

for (const rules of ["uva", "classic"]) {
  test(`by ${rules} rules, positions are trace's both ways, and the piles run's`, async (t) => {
    const args = `--rules ${rules} --deck 3`;
    const page = await open(t, view(`accordion view ${args}`, DECKS), { isFrozen: true });
    await walk(page, rowsOf(args, DECKS));

    await press(page, "End");
    const answer = lines(knockon(`accordion run --rules ${rules}`, DECKS))[2];
    const heights = answer.split(": ")[1].split(" ");
    assert((await caption(page)).endsWith(`${heights.length} piles are left.`));
    assert.deepEqual(
      await texts(page, ".height"),
      heights.filter((height) => height !== "1"),
    );
  });
}

test("a deck plays through to its win", async (t) => {
  const page = await open(t, view("accordion view", deckOf("won")), { isFrozen: true });
  await choose(page, "#speed", "16");
  await press(page, "Space");
  assert.match(await caption(page, 60_000), /A win!$/);
  assert.equal(await text(page, "#answer"), "1 pile remaining: 52");
  assert.equal(await property(page, "#play", "ariaLabel"), "Play");
});

test("a solved deck is dealt and then won, and a lost one says so", async (t) => {
  const [args, decks] = ["--solve --cards 6", "5H 9C 2D 2H 9H 5C\nAS 2S 3H 4H 5D 6D\n"];
  const page = await open(t, view(`accordion view ${args}`, decks), { isFrozen: true });
  await walk(page, rowsOf(`${args} --deck 1`, decks));
  const titles = await inside(page, "#deck option", (all) => all.map((it) => it.text));
  assert.deepEqual(titles, ["Deck 1: won", "Deck 2: lost"]);
  assert.deepEqual(await texts(page, "#readout h3"), ["Position", "Result"]);
  await visit(page, "#deck=2&step=99");
  assert.match(await caption(page), /Lost: no order of moves wins/);
  assert.deepEqual(await texts(page, "#readout h3"), ["Position"]);
});

test("a game can start with piles on the table", async (t) => {
  const path = view("accordion view --solve --position", "9D 2C | 5H | 2H\n");
  const page = await open(t, path, { isFrozen: true });
  assert.equal(await position(page), "2C 5H 2H");
  assert.match(await caption(page), /^The game starts with 3 piles on the table\./);
  assert.deepEqual(await texts(page, ".height"), ["2"]);
});

test("the words say why a card may move, and what went with it", async (t) => {
  const heard = async (rules) => {
    const path = view(`accordion view --cards 3 --rules ${rules}`, "2C 5H 2H\n#\n");
    return text(await open(t, path, { hash: "#step=5" }), "#spoken");
  };
  assert.equal(
    await heard("uva"),
    "Step 5. 2 of hearts moves 1 place left onto 2 of clubs: same rank. That uncovers 5 of hearts.",
  );
  assert.equal(
    await heard("classic"),
    "Step 5. 2 of hearts, with 1 card under it, moves 1 place left onto 2 of clubs: same rank. " +
      "A win!",
  );
});

test("only forced play gives a reason for a deal, and the reason is in the past", async (t) => {
  const path = view("accordion view --cards 3", "2C 5H JH\n#\n");
  const heard = async (path) => text(await open(t, path, { hash: "#step=3" }), "#spoken");
  assert.match(await heard(path), /^Step 3\. Nothing could move, so jack of hearts was dealt\./);
  const decks = [{ ...embedded(path, "data").decks[0], forced: false }];
  assert.match(await heard(withFields(path, { decks })), /^Step 3\. jack of hearts is dealt/);
});

test("the help's rules have the replay's own reaches", async (t) => {
  const path = withFields(view("accordion view --deck 1", DECKS), { reaches: [4, 2] });
  assert.match(await property(await open(t, path), "#rules", "textContent"), /move 2 or 4 places/);
});

test("a card travels to its pile, even in a deck that repeats it", async (t) => {
  const path = view("accordion view --cards 2", "2C 2C\n#\n");
  const page = await open(t, path, { hash: "#step=2", isFrozen: true });
  await press(page, "ArrowRight");
  const distances = [];
  for (const milliseconds of [100, 400, 1000]) {
    await pass(page, milliseconds);
    const [pile, card] = await boxes(page, ".card");
    distances.push((card.x - pile.x) / pile.width);
  }
  const [start, middle, end] = distances;
  assert(start > 1 && middle > 0.1 && middle < 1 && end < 0.1, `${distances}`);
});

test("the chooser has the first 100 decks, says so, and follows the address", async (t) => {
  const page = await open(t, view("accordion view", DECKS), { hash: "#deck=7&step=40" });
  assert.equal(await position(page), rowsOf("--deck 7", DECKS)[40]);
  assert.equal(await property(page, "#deck", "length"), 100);
  assert.match(await text(page, "#note"), /first 100 decks/);

  await choose(page, "#deck", "Deck 50:");
  await press(page, "End");
  const rows = rowsOf("--deck 50", DECKS);
  assert.equal(await position(page), rows.at(-1));
  await addressBecomes(page, `#deck=50&step=${rows.length - 1}`);

  await visit(page, "#deck=120&step=5");
  assert.match(await text(page, "#notice"), /^Deck 120 is not on this page\..* --deck 120\.$/);
  assert.match(await text(page, "#note"), /first 100 decks/);
  await visit(page, "#deck=seven");
  assert.match(await text(page, "#notice"), /deck "seven".* This is deck 1\./);
});

test("a picked deck keeps its number", async (t) => {
  const path = view("accordion view --deck 120", DECKS);
  const page = await open(t, path, { hash: "#deck=120&step=30" });
  assert.equal(await position(page), rowsOf("--deck 120", DECKS)[30]);
  assert.match(await text(page, "#facts"), /Deck 120/);
  assert.deepEqual(await boxes(page, "#deck"), []);
});

test("the judge's line is there whole, at any step, for any number of piles", async (t) => {
  const decks = [...lines(deckOf("no-moves")).slice(0, 2), ...lines(DECKS).slice(0, 4), "#\n"].join(
    "\n",
  );
  const page = await open(t, view("accordion view", decks), { viewport: PHONE });
  for (const [index, answer] of lines(knockon("accordion run", decks)).entries()) {
    await visit(page, `#deck=${index + 1}&step=${index * 99}`);
    assert.equal(await text(page, "#answer"), answer);
    const isWhole = ([it]) =>
      it.scrollWidth <= it.clientWidth && it.scrollHeight <= it.clientHeight;
    assert(await inside(page, "#answer", isWhole));
  }
});

test("52 piles fit a phone, side by side", async (t) => {
  const path = view("accordion view", deckOf("no-moves"));
  const page = await open(t, path, { hash: "#step=52", viewport: PHONE });
  await settle(page);
  const [stage, ...cards] = await boxes(page, "#stage, .card");
  assert.equal(cards.length, 52);
  for (const card of cards) {
    assert(card.width >= 20, `${card.width} pixels wide`);
    assert(card.left > stage.left && card.right < stage.right && card.bottom < stage.bottom);
    assert.equal(cards.filter((other) => overlap(card, other)).length, 1);
  }
});
