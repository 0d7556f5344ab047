// A program's output beside the right one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pieces } from "../../../web/common/difference.js";
import { open, settle } from "../browser.js";
import { DECKS, GAME, TRACKS, addressBecomes, click, inside, knockon, lines } from "./support.js";
import { press, step, text, texts, viewAgainst, visit } from "./support.js";

const AROUND = "The answer is right, but the text or spacing around it is not.";
const MISSING = "No line for this was found in your output.";

/** The verdict and the two lines, with brackets round what is marked. */
const shown = (page) =>
  inside(page, "#verdict, #right, #theirs", (all) => {
    const read = (node) => (node.localName === "mark" ? `[${node.textContent}]` : node.data);
    return all.map((it) => [...it.childNodes].map(read).join(""));
  });

test("a long track is cut around its mark", () => {
  const read = (pieces) => pieces.map((it) => (it.isMarked ? `[${it.text}]` : it.text)).join("");
  const [long, near] = ["AB".repeat(9000), "AB".repeat(12)];
  for (const [line, start, end, expected] of [
    ["ABD", 2, 2, "AB[]D"],
    ["🎱AB", 0, 1, "[🎱]AB"],
    [`${long}C${long}`, 18000, 18001, `…${near}[C]${near}…`],
    [`${long}C`, 0, 18000, `[${near}…]`],
  ]) {
    assert.equal(read(pieces(line, [[{ start, end }]], 0)), expected);
  }
});

test("Zuma opens at the wrong step, shows every step's line, and leads back", async (t) => {
  const printed = `${TRACKS.slice(1, 5).join("\r\n")}\r\nBAFDCC\r\n`;
  const page = await open(t, viewAgainst("zuma view", GAME, printed));
  await addressBecomes(page, "#step=5");
  assert.deepEqual(await shown(page), ["Your line differs.", "BAFD[]", "BAFD[CC]"]);
  await press(page, "End");
  assert.deepEqual(await shown(page), [
    "No line for this was found in your output.",
    TRACKS[6],
    "",
  ]);
  await press(page, "Home");
  assert.deepEqual(await shown(page), ["No line is printed before the first shot.", "", ""]);
  await press(page, "ArrowRight");
  assert.deepEqual(await shown(page), ["Your line is right.", TRACKS[1], TRACKS[1]]);
  await click(page, "#to-wrong");
  assert.equal(await step(page), 5);
  await visit(page, "#step=0");
  assert.equal(await step(page), 0, "an address wins");
  await press(page, "w");
  assert.equal(await step(page), 5);
});

test("with --final, the only line is the last step's", async (t) => {
  const page = await open(t, viewAgainst("zuma view --final", GAME, "BAFD\n"));
  assert.deepEqual(await shown(page), ["Your line differs.", "B[B]AFD", "B[]AFD"]);
  await press(page, "ArrowLeft");
  assert.deepEqual(await shown(page), ["Only the last step has a line.", "", ""]);
});

test("a right output opens at the start, with no way to a wrong step", async (t) => {
  const page = await open(t, viewAgainst("zuma view", GAME, knockon("zuma run", GAME)));
  assert.deepEqual([await step(page), await text(page, "#to-wrong")], [0, undefined]);
  assert.match(await text(page, "#report"), /^AC all \d+ lines are right$/);
});

test("Accordion opens at the end of a deck that is wrong for no known reason", async (t) => {
  const right = lines(knockon("accordion run", DECKS));
  const output = right.with(2, `${right[2]} 9`).join("\n");
  const page = await open(t, viewAgainst("accordion view", DECKS, output));
  assert.match(await text(page, "#count"), /^Step (\d+) of \1$/);
  assert.deepEqual(await shown(page), ["Your line differs.", `${right[2]}[]`, `${right[2]}[ 9]`]);
  await visit(page, "#deck=4");
  assert.deepEqual(await shown(page), ["Your line is right.", right[3], right[3]]);
});

test("Accordion opens at the wrong move of a named mistake, and marks its cards", async (t) => {
  const output = knockon("accordion run --rules classic", DECKS);
  const page = await open(t, viewAgainst("accordion view", DECKS, output));
  assert.match(await text(page, "#report"), /^WA wrong answer.*moves the whole pile/);
  assert.match(await text(page, "#departure"), /moves the whole pile here/);
  assert.doesNotMatch(await text(page, "#count"), /^Step (\d+) of \1$/);
  assert.equal(await inside(page, ".suspect", (all) => all.length), 2);
  await press(page, "ArrowRight");
  await settle(page);
  assert.deepEqual(await texts(page, "#departure, .suspect"), []);
});

test("a prompt is marked alone, and the note says which decks are here", async (t) => {
  const decks = knockon("accordion gen --decks 130 --seed 1");
  const right = lines(knockon("accordion run", decks));
  const output = right.with(119, `Enter cards: ${right[119]}`).join("\n");
  const page = await open(t, viewAgainst("accordion view", decks, output));
  assert.deepEqual(await shown(page), [AROUND, right[119], `[Enter cards: ]${right[119]}`]);
  assert.match(await text(page, "#note"), /the first 99 decks and deck 120 /);
});

test("every kind of finding opens where it shows", async (t) => {
  const [all, last] = [TRACKS.slice(1), TRACKS.length - 1];
  const [one, two, three] = all;
  const end = TRACKS[last];
  for (const [output, verdict, at, ...expected] of [
    [[...all, "Game over"], "WA", last, AROUND, end, `${end}[↵Game over]`],
    [["Track:", ...all], "WA", 1, AROUND, one, `[Track:↵]${one}`],
    [all.toSpliced(1, 0, ""), "PE", 2, AROUND, two, `[↵]${two}`],
    [all.with(0, ` ${one}`), "PE", 1, "Your line has extra spaces.", `[]${one}`, `[␣]${one}`],
    [[one, two], "WA", 3, MISSING, three, ""],
    [[one, two, "Segmentation fault"], "RE", 3, MISSING, three, ""],
    [
      [...all, "Aborted"],
      "RE",
      last,
      "This line is right. The fault is at its end, or after it.",
      end,
      end,
    ],
  ]) {
    const page = await open(t, viewAgainst("zuma view", GAME, `${output.join("\n")}\n`));
    assert.deepEqual([await text(page, "#report b"), await step(page)], [verdict, at]);
    assert.deepEqual(await shown(page), expected);
  }
});

test("with a prompt and a second fault, each step tells its own", async (t) => {
  const output = TRACKS.slice(1).with(0, `Track: ${TRACKS[1]}`).with(2, "Z");
  const page = await open(t, viewAgainst("zuma view", GAME, output.join("\n")));
  assert.equal(await text(page, "#to-wrong"), "First wrong answer: step 3");
  await visit(page, "#step=1");
  assert.deepEqual(await shown(page), [AROUND, TRACKS[1], `[Track: ]${TRACKS[1]}`]);
});

test("a game with no line, or with a blank one, is compared too", async (t) => {
  const none = await open(t, viewAgainst("zuma view", "AB\n0\n", "AB\n"));
  assert.deepEqual(await shown(none), ["Nothing should be printed for this input.", "", "[AB]"]);
  const blank = await open(t, viewAgainst("zuma view --final", "AA\n1\n0 A\n", "-\n"));
  assert.deepEqual(await shown(blank), ["Your line differs.", "[]", "[-]"]);
});
