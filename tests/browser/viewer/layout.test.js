// Every screen, at every size, in each language and color scheme.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, isFirefox, open, pass, settle } from "../browser.js";
import { DECKS, GAME, LONG_GAME, PHONE, boxes, inside, isOnScreen } from "./support.js";
import { knockon, overlap, picture, press, view, viewAgainst } from "./support.js";

const NAME = `${"a long name ".repeat(12)}.txt`;
const CLASSIC = knockon("accordion run --rules classic", DECKS).replaceAll(/^(?=\d)/gm, "Deck: ");
const ACCORDION = view("accordion view", DECKS, NAME);
const ZUMA = view("zuma view", LONG_GAME, NAME);
const SCREENS = {
  Accordion: [ACCORDION, "#deck=100&step=999"],
  "one deck": [view("accordion view --deck 120 --rules classic", DECKS, NAME), "#step=60"],
  Zuma: [ZUMA, "#step=4811"],
  "a comparison": [viewAgainst("accordion view", DECKS, CLASSIC), ""],
};

/** Runs in the page: the parts that cover another, stick out, or cut their words off. */
function faultsOf([viewer], overlapSource) {
  const overlap = new Function(`return ${overlapSource}`)();
  const all = (selector) =>
    [...viewer.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const parts = all(
    "button, select, input, h2, h3, #name, #facts, #progress, #caption, .line, #verdict",
  );
  const places = parts.map((it) => it.getBoundingClientRect());
  const name = (it) => it.id || it.textContent || it.ariaLabel;
  // The marks stand on the slider's edge on purpose.
  const isMeant = (a, b) => a.matches("#marks *") && b.id === "slider";
  return parts.flatMap((it, index) => {
    const covered = parts.filter(
      (other, at) => at > index && overlap(places[index], places[at]) && !isMeant(it, other),
    );
    const isCut = it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 4;
    const isOut =
      places[index].left < 0 || places[index].right > viewer.getBoundingClientRect().right;
    return [
      ...covered.map((other) => `${name(it)} covers ${name(other)}`),
      ...(isCut && !it.matches("#name, #track, select, input") ? [`${name(it)} is cut`] : []),
      ...(isOut ? [`${name(it)} sticks out`] : []),
    ];
  });
}

for (const [screen, [path, hash]] of Object.entries(SCREENS)) {
  for (const language of ["en", "zh"]) {
    test(`${screen} in ${language}: nothing overlaps or is cut off from 320 to 1280 pixels`, async (t) => {
      const page = await open(t, path, { hash, language });
      await settle(page);
      const sweep = ([viewer], faultsSource, overlapSource) => {
        const [main, faultsOf] = [
          document.querySelector("main"),
          new Function(`return ${faultsSource}`)(),
        ];
        const found = [];
        for (const height of [720, 360]) {
          for (let width = 320; width <= 1280; width += 16) {
            main.style.cssText = `width: ${width}px; height: ${height}px`;
            found.push(
              ...faultsOf([viewer], overlapSource).map((it) => `${width}×${height}: ${it}`),
            );
          }
        }
        return found;
      };
      assert.deepEqual(await inside(page, "#viewer", sweep, `${faultsOf}`, `${overlap}`), []);

      await page.evaluate(() => document.querySelector("main").removeAttribute("style"));
      for (const [width, height] of [
        [568, 320],
        [844, 390],
        [360, 740],
        [1280, 600],
      ]) {
        await page.setViewport({ width, height });
        await settle(page);
        for (const box of await boxes(page, "#stage, #play, #facts")) {
          assert(isOnScreen(box, { width, height }), `${box.name} at ${width}×${height}`);
        }
      }
    });
  }
}

const LOOKS = [{}, { language: "zh", viewport: PHONE, isDark: !isFirefox }];
for (const [index, look] of LOOKS.entries()) {
  test(`axe finds nothing, ${index === 0 ? "wide and light" : "narrow and in Chinese"}`, async (t) => {
    const zuma = await open(t, ZUMA, { ...look, hash: "#step=bad" });
    await settle(zuma);
    await assertAccessible(zuma);
    await press(zuma, "l Space PageDown");
    await assertAccessible(zuma);
    await press(zuma, "?");
    await assertAccessible(zuma);
    for (const [path, hash] of [SCREENS.Accordion, SCREENS["a comparison"]]) {
      const page = await open(t, path, { ...look, hash });
      await settle(page);
      await assertAccessible(page);
    }
  });
}

test("the stage turns dark with the system", { skip: isFirefox }, async (t) => {
  const [path, options] = [view("zuma view", GAME), { isFrozen: true }];
  const pictureOf = async (page) => (await settle(page), await pass(page, 20), picture(page));
  const dark = await pictureOf(await open(t, path, { ...options, isDark: true }));
  const page = await open(t, path, options);
  assert((await pictureOf(page)) !== dark);
  await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  assert((await pictureOf(page)) === dark);
});
