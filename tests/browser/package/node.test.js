import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT, project } from "./install.js";

const load = (path) => import(pathToFileURL(join(project, path)));
writeFileSync(join(project, "entry.js"), 'export * from "knockon";');
const knockon = await load("entry.js");
const { Accordion, Zuma, answer, compare, generate, replay, testInputs } = knockon;

// A copy of the package without its SIMD build has to use the plain one.
cpSync(join(project, "node_modules/knockon/dist"), join(project, "plain"), { recursive: true });
rmSync(join(project, "plain/simd.wasm"));
const plain = await load("plain/index.js");

test("Zuma: play, undo, seek and save", () => {
  const game = new Zuma("ABBAA");
  game.play({ at: 0, bead: "C" });
  const { pops } = game.play({ at: 3, bead: "B" });
  assert.deepEqual(
    pops.map(({ at, count, bead }) => [at, count, bead]),
    [
      [2, 3, "B"],
      [1, 3, "A"],
    ],
  );
  assert.deepEqual(game.undo().shot, { at: 3, bead: "B" });
  const loaded = Zuma.load(game.save());
  assert.deepEqual([loaded.track, loaded.step, loaded.steps], ["CABBAA", 1, 2]);
  loaded.seek(Infinity);
  assert.deepEqual([loaded.track, loaded.redo()], ["C", null]);
});

test("Accordion: play, undo, seek and save", () => {
  const game = new Accordion("QD AD 8H");
  while (game.playForced());
  assert.deepEqual(game.piles, [["QD", "AD"], ["8H"]]);
  game.seek(2);
  const loaded = Accordion.load(game.save());
  assert.deepEqual([loaded.moves, loaded.undealt], [[{ from: 1, to: 0 }], ["8H"]]);
  assert.equal(loaded.play(loaded.moves[0]).shared, "suit");
  assert.deepEqual([loaded.steps, loaded.undo().card, loaded.deal().card], [3, "AD", "8H"]);
});

test("times and meta survive an undo, a save and a trace, in both games", () => {
  const meta = { player: "李", best: [1.5, null], a: true };
  const zuma = new Zuma("ABBAA", { meta });
  zuma.play({ at: 0, bead: "C", time: 0 });
  zuma.play({ at: 3, bead: "B", time: 1234.5999999046326 });
  const accordion = new Accordion("QD AD 8H");
  accordion.meta = meta;
  accordion.deal({ time: 5 });
  accordion.playForced();
  accordion.play({ from: 1, to: 0, time: 1234.5999999046326 });

  for (const [game, times] of [
    [zuma, [0, 1234.5999999046326]],
    [accordion, [5, null, 1234.5999999046326]],
  ]) {
    const kind = game.replay().game;
    for (const text of [game.save(), game.trace()]) {
      const loaded = game.constructor.load(new TextEncoder().encode(text));
      assert.equal(JSON.stringify(loaded.meta), JSON.stringify(meta));
      assert.deepEqual([loaded.time, loaded.save()], [times.at(-1), game.save()]);
      const view = replay(text, { game: knockon.gameOf(text) });
      assert.deepEqual([view.game, (view.decks?.[0] ?? view).times], [kind, times]);
    }
    const undone = game.undo();
    assert.equal((undone.shot ?? undone).time, times.at(-1));
    assert.deepEqual(game.constructor.load(game.save()).redo(), undone);
    assert.deepEqual(game.play(undone.shot ?? undone), undone);
  }
  assert.equal(answer(zuma.save(), { game: "zuma" }).output, "CABBAA\nC\n");
  assert.equal(answer(accordion.trace(), { game: "accordion" }).output, "1 pile remaining: 2\n");
});

test("load opens the judge's input too", () => {
  assert.equal(Zuma.load("AB\n1\n0 C\n").track, "CAB");
  const decks = "AS 2S\nQD AD\n#\n";
  assert.deepEqual(Accordion.load(decks, { cards: 2, deck: 2 }).undealt, ["QD", "AD"]);
  assert.throws(() => Accordion.load(decks, { cards: 2 }), /has 2 games/);
  assert.equal(Accordion.load('{"accordion":["AS"]}', { cards: 1 }).rules, "classic");
});

test("saved games of the release open whole", () => {
  const stored = (name) => readFileSync(join(ROOT, `tests/release/saved-${name}.json`), "utf8");
  const [zuma, accordion] = [Zuma.load(stored("hand")), Accordion.load(stored("accordion"))];
  assert.deepEqual([zuma.track, zuma.hand, zuma.steps], ["RRWWRRBBRWR", "BY", 2]);
  assert.deepEqual([accordion.rules, accordion.step, accordion.steps], ["classic", 6, 8]);
  assert.equal(Zuma.load(stored("zuma")).hand, undefined);
});

test("preview gives what play would, and changes nothing", () => {
  const accordion = new Accordion("QD AD");
  while (accordion.deal());
  for (const [game, move] of [
    [new Zuma("ABBAA"), { at: 2, bead: "B", time: 7 }],
    [accordion, { from: 1, to: 0 }],
  ]) {
    const [before, previewed] = [game.save(), game.preview(move)];
    assert.equal(game.save(), before);
    assert.deepEqual(game.play(move), previewed);
    assert.throws(() => game.preview(move), { code: "illegal-move" });
  }
});

test("an illegal move or a bad argument is an error that leaves the game whole", () => {
  const [zuma, accordion] = [new Zuma("AB", { hand: "C" }), new Accordion("2C 9H")];
  while (accordion.deal());
  const before = [zuma.save(), accordion.save()];
  const refusals = {
    "illegal-move": [
      () => zuma.play({ at: 3, bead: "C" }),
      () => zuma.play({ at: 0, bead: "A" }),
      () => accordion.play({ from: 1, to: 0 }),
      () => accordion.play({ event: "deal", card: "2C" }),
    ],
    "bad-argument": [
      ...[-1, 0.5, NaN, 2 ** 32, "0", null].map((at) => () => zuma.play({ at, bead: "C" })),
      ...[undefined, 7, { from: 1 }].map((move) => () => accordion.play(move)),
      () => zuma.play({ at: 0, bead: "CC" }),
      ...[-1, NaN, "5"].map((time) => () => zuma.play({ at: 0, bead: "C", time })),
      () => zuma.play({ at: 0, bead: "C", player: "Li" }),
      () => accordion.play({ from: 1, to: 0, tiem: 5 }),
      () => accordion.play({ event: "deal", card: "2C", tiem: 5 }),
      () => accordion.deal({ tiem: 5 }),
      () => zuma.seek(-1),
      () => zuma.solve({ maxPosition: 5 }),
      () => new Zuma(7),
      () => new Accordion("2C", { rules: "house" }),
      () => answer("2C", { game: "accordion", cards: 0 }),
    ],
    "bad-input": [
      () => new Accordion("2X"),
      () => Zuma.load(accordion.save()),
      () => Zuma.load('{"record":{"track":"","shots":[{"at":0,"bead":"A"}]},"step":0,"hand":[]}'),
    ],
    "too-large": [() => generate({ game: "zuma", seed: 1, shots: 2e6 })],
  };
  for (const [code, calls] of Object.entries(refusals)) {
    for (const call of calls) assert.throws(call, { name: "KnockonError", code }, `${call}`);
  }
  assert.deepEqual([zuma.save(), accordion.save()], before);
});

test("what solve finds wins, and a loss is called one", () => {
  for (const game of [
    ...[1, 8, 24].map((beads) => Zuma.puzzle({ seed: 3, beads })),
    Accordion.puzzle({ seed: 3, cards: 12 }),
    Accordion.shuffled({ seed: 3, rules: "classic" }),
  ]) {
    for (const move of game.solve().moves) game.play(move);
    assert(game.isWon);
  }
  assert.equal(new Zuma("RRWW", { hand: "WB" }).solve().result, "lost");
  assert.match(new Accordion("2C 2H 9C").solve({ language: "zh" }).reasons[0], /牌/);
  assert.equal(Accordion.shuffled({ seed: 3 }).solve({ maxPositions: 1 }).result, "unknown");
});

test("throwing from onProgress stops the work", () => {
  const stop = new Error("stop");
  const onProgress = ({ done, total }) => {
    assert(done <= total);
    throw stop;
  };
  const input = generate({ game: "zuma", seed: 1, beads: 120 });
  const game = new Zuma(input.split("\n")[0], { hand: "ABCD".repeat(12) });
  assert.throws(() => game.solve({ onProgress }), stop);
  assert.throws(() => answer(input, { game: "zuma", onProgress }), stop);
  assert.equal(game.play({ at: 0, bead: "A" }).shot.bead, "A");
});

test("both builds answer the command's test cases as it does", () => {
  const rows = readFileSync(join(ROOT, "tests/cases/cases.tsv"), "utf8").split("\n");
  const runs = rows.map((row) => row.split("\t")).filter((it) => /^run( --final)?$/.test(it[2]));
  assert(runs.length > 30);
  for (const engine of [knockon, plain]) {
    for (const [game, name, command, stderr, line] of runs) {
      const path = join(ROOT, "tests/cases", game, name);
      const run = () =>
        engine.answer(readFileSync(`${path}.in`), { game, final: command !== "run" });
      if (stderr === "error") {
        assert.throws(run, ({ diagnostic }) => !line || diagnostic.line === Number(line), name);
      } else {
        assert.equal(run().output, readFileSync(`${path}.out`, "utf8"), name);
        assert.equal(run().warnings.first.length > 0, stderr === "warning", name);
      }
    }
  }
});

test("the tuned paths of both builds agree with playing step by step", () => {
  const decks = generate({ game: "accordion", seed: 5, decks: 300 });
  const shots = generate({ game: "zuma", seed: 5, beads: 20_000, shots: 20_000 });
  const [track, , ...lines] = shots.trimEnd().split("\n");
  const zuma = new Zuma(track);
  for (const line of lines) zuma.play({ at: parseInt(line), bead: line.at(-1) });
  for (const engine of [knockon, plain]) {
    assert.equal(engine.answer(shots, { game: "zuma" }).output, `${zuma.track}\n`);
    for (const rules of ["uva", "classic"]) {
      const sizes = decks.match(/.+\n.+\n/g).map((cards) => {
        const game = new Accordion(cards, { rules });
        while (game.playForced());
        return game.piles.map((pile) => pile.length).join(" ");
      });
      const { output } = engine.answer(decks, { game: "accordion", rules });
      assert.deepEqual(output.match(/(?<=: ).+/g), sizes);
    }
  }
});

test("a seed gives the command's input", () => {
  const zuma = generate({ game: "zuma", seed: 7, beads: 12, shots: 2 });
  assert.equal(zuma, "DCCBCADCDCAB\n2\n9 A\n8 B\n");
  assert.equal(replay(zuma, { game: "zuma" }).game, "zuma");
});

test("compare names a mistake", () => {
  const [input] = testInputs({ game: "accordion" });
  const { output } = answer(input, { game: "accordion", judge: "poj" });
  assert.equal(compare(input, output, { game: "accordion", judge: "poj" }).verdict, "AC");
  const finding = compare(input, output, { game: "accordion" });
  assert.deepEqual([finding.verdict, finding.mistakes.length], ["WA", 1]);
  assert.equal(finding.differences[0].got, "1 piles remaining: 52\n");
});

test("the manual's examples run, and they and typed.ts pass TypeScript's checks", () => {
  const manual = readFileSync(join(ROOT, "docs/javascript.md"), "utf8");
  const names = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code], index) => {
    writeFileSync(join(project, `example-${index}.js`), code);
    if (!code.includes("document")) {
      const printed = execFileSync("node", [`example-${index}.js`], { cwd: project });
      const promised = [...code.matchAll(/console\.log.* \/\/ (.*\n)/g)].map((it) => it[1]);
      assert.equal(`${printed}`, promised.join(""));
    }
    return `example-${index}.js`;
  });
  assert(names.length > 0);
  copyFileSync(join(import.meta.dirname, "typed.ts"), join(project, "typed.ts"));
  const tsc = join(ROOT, "web/node_modules/.bin/tsc");
  const flags = "--noEmit --strict --checkJs --allowJs --target es2022 --module nodenext";
  execFileSync(tsc, [...flags.split(" "), "typed.ts", ...names], {
    cwd: project,
    stdio: "inherit",
  });
});
