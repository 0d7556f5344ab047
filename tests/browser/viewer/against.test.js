// A program's output beside the right one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { markStretch, markWords } from "../../../web/common/difference.js";
import { open } from "../browser.js";
import { DECKS, GAME, TRACKS, addressBecomes, click, inside, knockon, lines } from "./support.js";
import { embedded, press, step, text, viewAgainst, visit, withFields } from "./support.js";

/** The verdict and the two lines, with brackets round what is marked. */
const shown = (page) =>
  inside(page, "#verdict, #right, #theirs", (all) => {
    const read = (node) => (node.localName === "mark" ? `[${node.textContent}]` : node.data);
    return all.map((it) => [...it.childNodes].map(read).join(""));
  });

test("a difference is marked where it is, however long the line", () => {
  const read = (pieces) => pieces.map((it) => (it.isMarked ? `[${it.text}]` : it.text)).join("");
  const [long, near] = ["AB".repeat(9000), "AB".repeat(12)];
  for (const [mark, line, other, expected] of [
    [markStretch, "ABCCD", "ABD", "AB[CC]D"],
    [markStretch, "ABD", "ABCCD", "AB[]D"],
    [markStretch, "AAA", "AA", "AA[A]"],
    [markStretch, "", "-", "[]"],
    [markStretch, `${long}C${long}`, `${long}D${long}`, `…${near}[C]${near}…`],
    [markStretch, `${long}C`, "C", `[${near}…]`],
    [markWords, "2 piles: 50 2", "2 piles: 5 2", "2 piles: [50] 2"],
    [markWords, "1 piles: 52", "1 pile: 52", "1 [piles:] 52"],
    [markWords, "50", "50 2", "50[]"],
    [markWords, " 50  2 ", "50 2", "[ ]50[  ]2[ ]"],
  ]) {
    assert.equal(read(mark(line, other)), expected);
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
});

test("Accordion opens at the wrong deck: where the play departs, or else at its end", async (t) => {
  const right = lines(knockon("accordion run", DECKS));
  const path = viewAgainst("accordion view", DECKS, right.with(2, `${right[2]} 9`).join("\n"));
  const { against } = embedded(path, "data");
  const page = await open(t, withFields(path, { against: { ...against, step: 20 } }));
  await addressBecomes(page, "#deck=3&step=20");
  assert.deepEqual(await shown(page), ["Your line differs.", `${right[2]}[]`, `${right[2]} [9]`]);
  await visit(page, "#deck=4");
  assert.deepEqual(await shown(page), ["Your line is right.", right[3], right[3]]);
  await click(page, "#to-wrong");
  await addressBecomes(page, "#deck=3&step=20");

  const ended = await open(t, path);
  assert.match(await text(ended, "#count"), /^Step (\d+) of \1$/);
});

test("spaces that cannot be seen are named", async (t) => {
  const page = await open(t, viewAgainst("zuma view", GAME, ` ${TRACKS[1]}\n`), {
    hash: "#step=1",
  });
  const expected = ["Your line has extra spaces.", `[]${TRACKS[1]}`, `[ ]${TRACKS[1]}`];
  assert.deepEqual(await shown(page), expected);
});

test("a right answer behind a prompt is not called right", async (t) => {
  const page = await open(
    t,
    viewAgainst("zuma view", GAME, `Track:\n${knockon("zuma run", GAME)}`),
  );
  assert.match(await text(page, "#verdict"), /but the text or spacing around it is not/);
});
