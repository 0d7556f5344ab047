// What must hold on every screen.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, isFirefox, open } from "../browser.js";
import { PAGE, PHONE, back, go, isShown, paste, reload, shows, text, visit } from "./support.js";

const SCREENS = ["zuma", "accordion"].flatMap((game) =>
  ["replay", "mistake", "play"].map((screen) => [game, screen]),
);

/** Runs in the page: the controls that stick out of it, or cover one another. */
function misplaced() {
  const controls = [...document.querySelectorAll("a, button, select, textarea, summary")];
  const boxes = controls
    .filter((it) => it.checkVisibility() && !it.closest(".activity"))
    .map((it) => ({ name: it.id || it.textContent, box: it.getBoundingClientRect() }));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const { clientWidth, scrollWidth } = document.documentElement;
  const bad = boxes.filter(
    ({ box }, index) =>
      box.left < 0 ||
      box.right > clientWidth ||
      boxes.slice(0, index).some((other) => overlap(box, other.box)),
  );
  return [...bad.map(({ name }) => name), ...(scrollWidth > clientWidth ? ["the page"] : [])];
}

for (const [name, options] of Object.entries({
  "wide, light and in English": {},
  "narrow, dark and in Chinese": { viewport: PHONE, isDark: !isFirefox, language: "zh-CN" },
})) {
  test(`every screen is accessible and fits, ${name}`, async (t) => {
    const page = await visit(t, "#accordion/play", options);
    for (const [game, screen] of SCREENS) {
      await go(page, `#${game}/${screen}`);
      if (screen === "mistake") {
        await paste(page, "#output", "1 pile remaining: 52\n");
        await page.waitForSelector("#verdict");
      }
      await page.$$eval("details", (all) => all.forEach((it) => (it.open = true)));
      await assertAccessible(page);
      assert.doesNotMatch(await text(page, "main"), /\bapp\.[a-z]|\{\w+\}/);
      for (const width of [320, 600, 970, 1280]) {
        await page.setViewport({ width, height: 720 });
        assert.deepEqual(await page.evaluate(misplaced), [], `${game} ${screen} at ${width}`);
      }
      if (options.viewport) await page.setViewport(options.viewport);
    }
    await page.click("#share");
    await page.waitForSelector("dialog[open]");
    await assertAccessible(page);
  });
}

test("the language follows the browser, until the user chooses", async (t) => {
  const page = await visit(t, "", { language: "zh-TW" });
  assert.equal(await text(page, "#to-mistake"), "帮我找错");
  await paste(page, "#input", "AB\n1\n9 C\n");
  await shows(page, "#problems strong", /[一-鿿]/);
  await assertAccessible(page);
  await page.click("#language-0");
  await shows(page, "#problems strong", /^[ -~]+$/);
  await reload(page);
  assert.equal(await page.$eval("html", (it) => it.lang), "en");
  assert.equal(await page.$eval("html", (it) => it.dataset.build), "simd");
});

test("the page is at most 2.5 MiB", () => assert(statSync(PAGE).size <= 2.5 * 2 ** 20));

test("the page draws at once, and says so if its engine does not start", async (t) => {
  const start = (before) => open(t, PAGE, { prepare: (it) => it.evaluateOnNewDocument(before) });
  const waiting = await start(() => (WebAssembly.compile = () => new Promise(() => {})));
  assert.deepEqual(
    [await isShown(waiting, ".waiting"), await isShown(waiting, ".failure")],
    [true, false],
  );

  const failed = await start(() => {
    Worker.prototype.postMessage = function () {
      setTimeout(() => this.onerror?.(new ErrorEvent("error", { message: "out of memory" })));
    };
  });
  await shows(failed, "#cause", /out of memory/);
  assert.deepEqual(
    [await isShown(failed, ".waiting"), await isShown(failed, ".failure")],
    [false, true],
  );
});

test("Back leads to the screen that the page opened on", async (t) => {
  const page = await visit(t);
  await go(page, "#zuma/play");
  await back(page);
  assert(await isShown(page, "main.replay"));
});

test("on a phone, the viewer's list of steps is not cut off", async (t) => {
  const page = await visit(t, "", { viewport: { width: 390, height: 800 } });
  const hiddenHeight = await page.$eval("knockon-viewer", (viewer) => {
    const list = viewer.shadowRoot.querySelector("#list");
    return list.getBoundingClientRect().bottom - viewer.getBoundingClientRect().bottom;
  });
  assert(hiddenHeight <= 0, `${hiddenHeight} px of it are hidden`);
});

test("storage is not opened before the engine has started", async (t) => {
  const before = () => {
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) {
      window.wasEarly ||= !document.documentElement.dataset.build;
      return getItem.call(this, key);
    };
  };
  const page = await visit(t, "", { before });
  assert.equal(await page.evaluate(() => window.wasEarly), false);
});
