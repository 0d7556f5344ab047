import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { SAMPLE, drop, idle, paste, reload, saved, shows, text, upload } from "./support.js";
import { isShown, viewerShows, visit, zumaProgram } from "./support.js";

const right = (input) => zumaProgram(input, { hasChains: true });
const DECKS = readFileSync(new URL("../../../examples/decks.txt", import.meta.url), "utf8");

test("it opens on an example, answers what is pasted, and keeps it", async (t) => {
  const page = await visit(t);
  await shows(page, "#answer", right(await text(page, "#input")));
  await paste(page, "#input", SAMPLE.input);
  await shows(page, "#answer", SAMPLE.output);
  await viewerShows(page, "#track", /^ACCBA/);
  await reload(page);
  assert.equal(await text(page, "#input"), SAMPLE.input);

  await page.click("summary");
  await page.select("#version", "final");
  await shows(page, "#answer", "A\n");
  await page.select("#version", "every");
  await page.click("#random");
  await shows(page, "#input", /^[A-D]{30}\n20\n/);
  await shows(page, "#answer", right(await text(page, "#input")));
});

test("an error and a warning point into the text", async (t) => {
  const page = await visit(t);
  await paste(page, "#input", "ACCBA\n2\n1 B\n  70 C\n");
  await shows(page, "#problems .error mark", "70");
  assert.equal(await text(page, "#answer"), "");
  assert.equal(await text(page, ".numbers .marked"), "4");
  await page.click("#problems button");
  const selected = (box) => box.value.slice(box.selectionStart, box.selectionEnd);
  assert.equal(await page.$eval("#input", selected), "70");

  await paste(page, "#input", "ABBBA\n1\n0 C\n");
  await shows(page, "#problems .warning .excerpt", "ABBBA");
  await shows(page, "#answer", "CABBBA\n");
});

test("the other game's input goes to that game, whose options apply", async (t) => {
  const page = await visit(t);
  await paste(page, "#input", DECKS);
  await shows(page, "#answer", /^(\d+ piles? remaining:[ \d]+\n){2}$/);
  assert.match(await page.evaluate(() => location.hash), /accordion/);

  await paste(page, "#input", "9D 5H 9C 5C");
  await shows(page, "#problems", /Cards in a deck/);
  await page.click("summary");
  await page.click("#cards", { count: 3 });
  await page.keyboard.type("4\n");
  await shows(page, "#answer", "1 pile remaining: 4\n");
  await page.select("#version", "poj");
  await shows(page, "#answer", "1 piles remaining: 4\n");
  await page.select("#rules", "classic");
  await shows(page, "#answer", "2 piles remaining: 1 3\n");
});

test("a file from Windows is read, and its name stays text", async (t) => {
  const page = await visit(t);
  const windows = Buffer.from(`\ufeff${SAMPLE.input.replaceAll("\n", "\r\n")}`, "utf16le");
  await upload(page, "#input", "输入.txt", windows);
  await shows(page, "#answer", SAMPLE.output);
  await shows(page, "#input", SAMPLE.input);

  const name = "<img src=x onerror=alert(1)>.txt";
  await drop(page, ".watch", name, "<b>AB</b>\n1\n0 C\n");
  await shows(page, "#problems .error", /<b>AB/);
  assert.equal(await text(page, ".about .name"), name);
  assert.equal(await page.$("main :is(img, b)"), null);
});

test("a large input gets its last track, and one past the limit is refused", async (t) => {
  const page = await visit(t);
  const track = "AB".repeat(150_000);
  await paste(page, "#input", `${track}\n1\n0 C\n`);
  await shows(page, "#remarks", /large version/);
  assert.equal(await text(page, "#answer"), `C${track}\n`);
  assert((await text(page, "#input")).length < 3000);
  await idle(page);

  await drop(page, "#input", "huge.txt", "A".repeat(2 ** 20), 33);
  await shows(page, ".about", /33 MiB.*at most 32 MiB/);
  assert.equal(await text(page, "#answer"), `C${track}\n`);
});

test("a long output is cut on the screen, and saved whole", async (t) => {
  const page = await visit(t);
  const input = `${"AB".repeat(2000)}\n300\n${"0 C\n0 D\n".repeat(150)}`;
  await paste(page, "#input", input);
  await shows(page, "#remarks", /only its start/);
  const [shown, whole] = [await text(page, "#answer"), await saved(page, "#save")];
  assert.equal(whole, right(input));
  assert(whole.startsWith(shown) && shown.length < whole.length);
});

test("without SIMD or storage it still works", async (t) => {
  const before = () => {
    const { compile } = WebAssembly;
    let calls = 0;
    WebAssembly.compile = (bytes) => compile(calls++ === 0 ? new Uint8Array(1) : bytes);
    Storage.prototype.getItem = Storage.prototype.setItem = () => {
      throw new DOMException("denied", "SecurityError");
    };
  };
  const page = await visit(t, "", { before });
  assert.equal(await page.$eval("html", (it) => it.dataset.build), "plain");
  await paste(page, "#input", SAMPLE.input);
  await shows(page, "#answer", SAMPLE.output);
  assert(await isShown(page, ".notices .warning"));
});
