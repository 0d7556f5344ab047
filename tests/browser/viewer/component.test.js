// The viewer in a stranger's page, imported from its files as they are.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { mount } from "../../../web/viewer/index.js";
import { assertAccessible, open, pass, settle } from "../browser.js";
import { GAME, ROOT, TRACKS, boxes, click, embedded, press, text, view } from "./support.js";

const ZUMA = view("zuma view", GAME);
const ACCORDION = view("accordion view --cards 3", "2C 5H 2H\n2C 5H 7D\n#\n");
const FILES = {
  "/": `<!doctype html><html lang="en"><title>A host</title><link rel="icon" href="data:,">
    <link rel="stylesheet" href="/host.css"><script type="module" src="/host.js"></script>
    <main><h1>A host</h1><input id="box" aria-label="Box"><div id="left"></div><div id="right"></div></main>`,
  "/host.css": `html { font-size: 10px } body { text-transform: uppercase }
    main { display: flex; align-items: start } button, p { display: none }
    #left { width: 400px; height: 700px } #right { width: 600px }`,
  "/host.js": `import { mount } from "/viewer/index.js";
    window.mount = mount;
    window.zuma = ${JSON.stringify(embedded(ZUMA, "data"))};
    window.accordion = ${JSON.stringify(embedded(ACCORDION, "data"))};
    window.messages = ${JSON.stringify(embedded(ZUMA, "words").messages)};`,
};
const TYPES = { js: "text/javascript", css: "text/css", "/": "text/html" };

const server = createServer(({ url }, response) => {
  response.setHeader("Content-Type", `${TYPES[url.split(".").at(-1)]}; charset=utf-8`);
  // A strict page: no inline script or style.
  response.setHeader("Content-Security-Policy", "default-src 'self' data: 'unsafe-eval'");
  response.end(FILES[url] ?? readFileSync(join(ROOT, "web", url)));
});
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close().closeAllConnections());

const host = (t, options) => open(t, `http://127.0.0.1:${server.address().port}/`, options);

/* global zuma, accordion, messages, left, right, box, first, second */

test("the modules load where there is no page, as in Node", () => {
  assert.equal(typeof mount, "function");
});

test("two viewers share a page, and neither they nor the page disturb the others", async (t) => {
  const page = await host(t);
  await page.evaluate(() => {
    window.first = window.mount(left, zuma, { messages, keys: window });
    window.second = window.mount(right, accordion, {
      messages,
      language: "zh-CN",
      deck: 2,
      step: 1,
    });
  });
  await settle(page);
  const state = () => page.evaluate(() => [first.position, second.position, box.value]);
  assert.deepEqual(await state(), [TRACKS[0], "2C", ""]);
  const sizes = await page.$$eval("knockon-viewer", (all) =>
    all.map((it) => [it.clientWidth, it.clientHeight]),
  );
  assert.deepEqual(sizes, [
    [400, 700],
    [600, 640],
  ]);
  const [stage, list] = await boxes(page, "#stage, #list");
  assert(list.top > stage.bottom, "the layout is for the element, not the window");

  await press(page, "ArrowRight");
  await click(page, "#forward");
  await page.click("#right");
  await press(page, "End");
  await page.click("#box");
  await press(page, "c Space ArrowLeft Home");
  assert.deepEqual(await state(), [TRACKS[2], "2C 5H 7D", "c "]);

  const traces = () => [document.querySelectorAll("[id]").length, document.title, location.hash];
  assert.deepEqual(await page.evaluate(traces), [3, "A host", ""]);
  await assertAccessible(page);
});

test("the handle seeks, plays, changes language, takes a new replay, and tells", async (t) => {
  const page = await host(t, { isFrozen: true });
  const told = await page.evaluate(() => {
    const [viewer, told] = [window.mount(left, zuma, { messages }), []];
    viewer.addEventListener("change", () => {
      told.push(
        `${viewer.language} ${viewer.deck} ${viewer.step}/${viewer.steps} ${viewer.isPlaying}`,
      );
    });
    viewer.seek(Infinity);
    viewer.watch(1);
    viewer.play();
    viewer.pause();
    viewer.language = "zh";
    viewer.update(accordion, { step: 4 });
    viewer.seek(2, 2);
    return told;
  });
  assert.deepEqual(told, [
    "en undefined 6/6 false",
    "en undefined 1/6 false",
    "en undefined 1/6 true",
    "en undefined 1/6 false",
    "zh undefined 1/6 false",
    "zh 1 4/6 false",
    "zh 2 2/3 false",
  ]);
  assert.equal(await text(page, "#count"), "第 2 步，共 3 步");
});

test("a bad call is an error that leaves the viewer whole", async (t) => {
  const outcome = await (
    await host(t)
  ).evaluate(() => {
    const viewer = window.mount(left, accordion, { messages, step: 2 });
    const calls = [
      () => window.mount(right, zuma),
      () => window.mount(right, accordion, { messages, deck: 9 }),
      () => viewer.update({}),
      () => viewer.seek(1.5),
      () => viewer.seek(1, 3),
    ];
    const errors = calls.map((call) => {
      try {
        return call();
      } catch (error) {
        return error.message;
      }
    });
    return [...errors, viewer.position, right.childElementCount];
  });
  assert.deepEqual(outcome, [
    "the viewer needs the option `messages`",
    "this replay has no deck 9",
    'this is not a replay: its `game` must be "accordion" or "zuma"',
    "a step is a whole number, and 1.5 is not",
    "this replay has no deck 3",
    "2C 5H",
    0,
  ]);
});

test("destroy leaves no element, style, listener, observer or animation", async (t) => {
  const page = await host(t, { isFrozen: true });
  const before = await page.content();
  const count = await page.evaluate(() => {
    const live = (window.live = new Set());
    const { addEventListener } = EventTarget.prototype;
    EventTarget.prototype.addEventListener = function (type, listener, options) {
      addEventListener.call(this, type, listener, options);
      if (![window, document].includes(this) && !(this instanceof MediaQueryList)) return;
      live.add(listener);
      options?.signal?.addEventListener("abort", () => live.delete(listener));
    };
    ResizeObserver.prototype.observe = function () {
      live.add(this);
    };
    ResizeObserver.prototype.disconnect = function () {
      live.delete(this);
    };
    window.first = window.mount(left, accordion, { messages, keys: window });
    first.update(zuma);
    first.play();
    return live.size;
  });
  assert(count > 0);
  assert.equal(await pass(page, 100), 1);
  await page.evaluate(() => first.destroy());
  assert.equal(await pass(page, 20), 0);
  assert.equal(await page.content(), before);
  assert.equal(await page.evaluate("live.size + document.adoptedStyleSheets.length"), 0);
});
