// The page that `inspect` writes. It is made from a Python program, which needs no debugger.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, folder, open } from "../browser.js";
import { ROOT, knockon } from "../viewer/support.js";

const MARKUP = "</script><img src=x onerror=alert(1)>";
/** Once the shots begin, it leaves a back link stale. */
const SOURCE = readFileSync(join(ROOT, "tests/programs/lists/linked.py"), "utf8")
  .replace("p.next.prev = node", `p.next.prev = p if at == 1 and bead == "B" else node`)
  .replace("import sys", `import sys; note = "${MARKUP}"`);
const [PROGRAM, PAGE] = ["stale.py", "inspect.html"].map((name) => join(folder, name));
writeFileSync(PROGRAM, SOURCE);
knockon("zuma inspect", "ACCD\n2\n1 B\n4 C\n", PROGRAM, "-", "-o", PAGE);

const texts = (page, selector) => page.$$eval(selector, (all) => all.map((it) => it.textContent));
const line = async (page) => Number((await texts(page, ".row[aria-current] .number"))[0]);
const track = async (page) => (await texts(page, ".box.listed:not(.sentinel)")).join("");
const count = async (page, selector) => (await page.$$(selector)).length;

test("it opens at the wrong line, with the broken link drawn", async (t) => {
  const page = await open(t, PAGE, { isStill: true });
  assert.equal(await line(page), 23);
  assert.match((await texts(page, ".finding[aria-current]"))[0], /node\.next\.prev is not node/);
  assert.equal(await track(page), "ABCCD");
  assert.equal(await count(page, ".link.back.broken"), 1);
  assert.equal(await count(page, ".link.next.changed"), 1);
  await assertAccessible(page);
});

test("keys step both ways, by line, by change and by shot", async (t) => {
  const page = await open(t, PAGE, { isStill: true });
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual([await line(page), await track(page)], [22, "ACCD"]);
  assert.equal(await count(page, ".box:not(.listed)"), 1);
  await page.keyboard.press("ArrowDown");
  assert.equal(await line(page), 23);
  await page.keyboard.press("PageDown");
  assert.match((await texts(page, "#status"))[0], /^Shot 2 /);
  await page.keyboard.press("End");
  assert.deepEqual([await track(page), await texts(page, "pre")], ["AD", ["ABCCD\nAD\n"]]);
  await page.keyboard.press("Home");
  assert.equal(await line(page), 1);
  await page.keyboard.press("w");
  assert.equal(await line(page), 23);
});

test("it keeps its place in Chinese, and fits a phone", async (t) => {
  const page = await open(t, PAGE, { viewport: { width: 360, height: 740 }, isDark: true });
  await page.select("#language", "zh");
  assert.match((await texts(page, "#status"))[0], /第 23 行/);
  assert.match((await texts(page, ".finding"))[0], /^执行第 23 行后/);
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
  await assertAccessible(page);
});

test("the source and its values stay text, and its folder is not named", async (t) => {
  const page = await open(t, PAGE);
  assert.ok((await texts(page, ".row code"))[0].includes(MARKUP));
  assert.ok((await texts(page, "dd")).some((it) => it.includes("</script><img")));
  assert.equal(await count(page, "img"), 0);
  assert.ok(!readFileSync(PAGE, "utf8").includes(folder));
});
