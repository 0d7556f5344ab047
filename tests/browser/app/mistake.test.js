import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answer, testInputs } from "../../../wasm/dist/index.js";
import { folder } from "../browser.js";
import { SAMPLE, paste, reload, saved, shows, text, texts } from "./support.js";
import { drop, upload, viewerShows, visit, zumaProgram } from "./support.js";

test("a Zuma program without chains is told so, with both tracks", async (t) => {
  const page = await visit(t, "#zuma/mistake");
  const input = await text(page, "#test-input");
  assert.equal(await saved(page, "#save"), input);
  const [right, wrong] = [true, false].map((hasChains) => zumaProgram(input, { hasChains }));
  const line = right.split("\n").findIndex((it, index) => it !== wrong.split("\n")[index]) + 1;

  await paste(page, "#output", wrong);
  await shows(page, "#verdict", "WA");
  assert.match(await text(page, ".mistake .mistake"), /misses chains/);
  assert.match(await text(page, ".difference h3"), RegExp(`^Line ${line} `));
  assert.equal(await text(page, ".steps .numbers .marked"), `${line}`);
  await viewerShows(page, "#count", RegExp(`Step ${line} of`));
  await viewerShows(page, "#against", /[A-Z]{3}/);

  await reload(page);
  await shows(page, "#verdict", "WA");
  await page.click("#language-0");
  await shows(page, ".mistake .mistake", /消除/);
});

test("a right program is offered each input in turn", async (t) => {
  const page = await visit(t, "#zuma/mistake");
  const count = Number((await text(page, "#counter")).split(" of ")[1]);
  const seen = new Set();
  for (let number = 1; number <= count; number++) {
    await shows(page, "#counter", `${number} of ${count}`);
    assert.equal(await text(page, "#output"), "");
    const input = await text(page, "#test-input");
    seen.add(input);
    await paste(page, "#output", answer(input, { game: "zuma", final: false }).output);
    await page.click("#check");
    await shows(page, "#verdict", "AC");
    if (number < count) await page.click("#next");
  }
  assert(count > 1 && seen.size === count);
  assert.match(await text(page, ".onward"), /last test input.*knockon zuma check/);
});

test("an Accordion program that moves whole piles is told so", async (t) => {
  const page = await visit(t, "#accordion/mistake");
  const input = await text(page, "#test-input");
  await paste(page, "#output", answer(input, { game: "accordion", rules: "classic" }).output);
  await shows(page, ".mistake .mistake", /whole pile/);
  await viewerShows(page, "#against", /remaining/);
});

test("the user's own input is used, and a space that is wrong is drawn", async (t) => {
  const page = await visit(t, "#zuma/mistake");
  await page.click("#swap");
  await paste(page, "#own", SAMPLE.input);
  await paste(page, "#output", SAMPLE.output.replaceAll("\n", " \n"));
  await shows(page, "#verdict", "AC");
  await page.select("#strict", "counted");
  await shows(page, "#verdict", "PE");
  assert.deepEqual(await texts(page, ".difference dd"), ["ABCCBA", "ABCCBA␣"]);

  await paste(page, "#own", "ACCBA\n1\n9 B\n");
  await shows(page, "#finding .error mark", "9");
});

test("an output outlasts the menus, and a new one takes its place", async (t) => {
  const page = await visit(t, "#zuma/mistake");
  const input = await text(page, "#test-input");
  const [every, last] = [false, true].map((final) => answer(input, { game: "zuma", final }).output);
  await paste(page, "#output", last);
  await shows(page, ".mistake .mistake", /choose “Only the last track” under Prints/);
  await page.select("#version", "final");
  await shows(page, "#verdict", "AC");

  await page.click("#swap");
  await shows(page, "#finding", /still in step 3/);
  await page.click("#swap");
  await shows(page, "#verdict", "AC");

  await paste(page, "#output", `Enter the track: ${every}`, { isAtEnd: true });
  await shows(page, "#output", `Enter the track: ${every}`);
  await page.select("#version", "every");
  await shows(page, ".mistake .mistake code", /Enter the track/);
  assert.doesNotMatch(await text(page, "#finding"), /`|--\w/);
});

test("a file that was written again is asked for again", async (t) => {
  const page = await visit(t, "#zuma/mistake");
  await page.click("#swap");
  await paste(page, "#own", SAMPLE.input);
  await upload(page, "#output", "output.txt", "ABCCBA\nB\n");
  await shows(page, "#verdict", "WA");
  writeFileSync(join(folder, "output.txt"), SAMPLE.output);
  await page.click("#check");
  await shows(page, "#finding", /output.txt has changed since you opened it/);
  await upload(page, "#output", "output.txt", SAMPLE.output);
  await shows(page, "#verdict", "AC");

  // No verdict stands while the next is being found.
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await drop(page, "#own", "long.txt", "AB", 250_000);
  await shows(page, "#finding", "Comparing…");
});

test("a crash in a console's copy, its line numbers, and a blank output", async (t) => {
  const page = await visit(t, "#zuma/mistake");
  await page.click("#swap");
  await paste(page, "#own", SAMPLE.input);
  const crash = "\nProcess returned -1073741819 (0xC0000005)   execution time : 1.204 s\n";
  await paste(page, "#output", SAMPLE.input + SAMPLE.output + crash);
  await shows(page, "#verdict", "RE");
  await paste(page, "#output", SAMPLE.input + SAMPLE.output.replace("-", "B"));
  await shows(page, ".difference h3", /^Line 11 /);

  await paste(
    page,
    "#own",
    testInputs({ game: "zuma" }).find((it) => it.startsWith("\n")),
  );
  await paste(page, "#output", " ");
  await shows(page, ".mistake .mistake", /first line.*is empty.*cin >>/);
});
