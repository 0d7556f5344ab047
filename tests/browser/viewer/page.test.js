// What `view`'s page adds to the viewer: the address, the title and the choice of language.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { open } from "../browser.js";
import { GAME, LONG_GAME, ROOT, TRACKS, addressBecomes, choose, embedded } from "./support.js";
import { inside, position, press, step, text, view, visit } from "./support.js";

const PAGE = view("zuma view", GAME);

test("the address and the replay follow each other", async (t) => {
  const page = await open(t, PAGE, { hash: "#step=3" });
  assert.equal(await position(page), TRACKS[3]);
  const history = await page.evaluate("history.length");
  await press(page, "ArrowRight ArrowRight");
  await addressBecomes(page, "#step=5");
  assert.equal(await page.evaluate("history.length"), history);

  for (const [written, expected] of [
    ["2", 2],
    ["9".repeat(400), 6],
    ["", 0],
    ["7", 6],
  ]) {
    await visit(page, `#step=${written}&deck=2&other`);
    assert.equal(await position(page), TRACKS[expected], written);
    await addressBecomes(page, `#step=${expected}`);
  }
});

test("a step may be written as the page prints it, and a bad one is not passed over", async (t) => {
  const page = await open(t, view("zuma view", LONG_GAME), { isFrozen: true });
  for (const [index, written] of ["4,811", "4，812", "4%20813", "４８１４"].entries()) {
    await visit(page, `#step=${written}`);
    assert.deepEqual([await step(page), await text(page, "#notice")], [4811 + index, ""]);
  }
  for (const written of ["-1", "1.5", "4,81", "%", "ten"]) {
    await visit(page, `#step=${written}`);
    assert.equal(await step(page), 0);
    assert((await text(page, "#notice")).includes(`step "${written}"`));
  }
  await press(page, "ArrowRight");
  assert.equal(await text(page, "#notice"), "");
});

test("a file's name stays text", async (t) => {
  const name = `<!--<script><img src=x onerror="alert('$&')">&amp;${"long".repeat(40)}`;
  const page = await open(t, view("zuma view", GAME, name));
  assert.equal(await text(page, "#name"), name);
  assert.equal(await page.title(), `${name} · Zuma`);
  assert.equal(await inside(page, "img", (all) => all.length + document.images.length), 0);
});

test("the language is that of --lang, or else the browser's, or else English", async (t) => {
  const titleIn = async (path, language) => (await open(t, path, { language })).title();
  assert.equal(await titleIn(PAGE, "zh-CN"), "祖玛");
  assert.equal(await titleIn(PAGE, "fr-FR"), "Zuma");
  assert.equal(await titleIn(view("zuma view --lang zh", GAME), "en-US"), "祖玛");
  assert.equal(await titleIn(view("zuma view --lang en", GAME), "zh-CN"), "Zuma");
});

test("the menu changes every word, and keeps the step", async (t) => {
  const page = await open(t, PAGE, { hash: "#step=2" });
  await choose(page, "#language", "简体中文");
  assert.equal(await page.evaluate("document.documentElement.lang"), "zh");
  assert.equal(await position(page), TRACKS[2]);
  assert.equal(
    await text(page, "#spoken"),
    "第 2 步。E 插入位置 12，3 颗同色珠子相连，消除。轨道上还剩 10 颗珠子。",
  );
  const said = await inside(page, "#viewer *", (all) =>
    all.flatMap((it) => [it.ariaLabel, ...[...it.childNodes].map((node) => node.nodeValue)]),
  );
  const english = new Set(said.join(" ").match(/[A-Za-z]*[a-z]+/g));
  assert.deepEqual([...english].sort(), "End English Esc Home PgDn PgUp Shift Tab".split(" "));
});

test("the page holds every message that the viewer uses", () => {
  const folder = join(ROOT, "web/viewer");
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".js"));
  const source = files.map((name) => readFileSync(join(folder, name), "utf8")).join("");
  const used = new Set(source.match(/(?<=")(viewer|count)\.[\w.-]+(?=")/g));
  const keys = Object.keys(embedded(PAGE, "words").messages.en);
  assert.deepEqual(
    [...used].filter((key) => !keys.includes(key)),
    [],
  );
});
