// The viewer's figures in docs/speed.md. They depend on the machine, so no check holds the page to them.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { open } from "../browser.js";
import { knockon, position, view, wholeChain } from "./support.js";

const random = (size, colors) => () =>
  knockon(`zuma gen --beads ${size} --shots ${size} --colors ${colors}`);

/** The same game, saved with a time on each shot. */
const timed = (make) => () => {
  const [track, , ...lines] = make().trimEnd().split("\n");
  const shots = lines.map((line, index) => {
    const [at, bead] = line.split(" ");
    return { at: Number(at), bead, time: index * 731 };
  });
  return JSON.stringify({ format: 1, game: "zuma", record: { track, shots }, step: shots.length });
};

const GAMES = {
  "10,000": random(10_000, 4),
  "500,000": random(500_000, 26),
  "500,000 with times": timed(random(500_000, 26)),
  "one chain": wholeChain,
  "1,000,000": random(1_000_000, 26),
};

/** Runs in the page: throws the slider to and fro once a frame, and leaves it at the end. */
async function scrub() {
  const frame = () => new Promise(requestAnimationFrame);
  const slider = document.querySelector("knockon-viewer").shadowRoot.getElementById("slider");
  await frame();
  await frame();
  const [opened, seeks, frames] = [performance.now(), [], []];
  for (let count = 1; count <= 100; count++) {
    const start = performance.now();
    slider.value = Math.round((slider.max * ((count * 61) % 100 || 100)) / 100);
    slider.dispatchEvent(new Event("input"));
    seeks.push(performance.now() - start);
    await frame();
    frames.push(performance.now() - start);
  }
  return { opened, seeks, frames };
}

function spread(times) {
  const sorted = times.toSorted((a, b) => a - b);
  return `${sorted[49].toFixed(1)} ms, 95th percentile ${sorted[94].toFixed(1)}`;
}

for (const [name, make] of Object.entries(GAMES)) {
  test(name, async (t) => {
    const game = make();
    const path = view("zuma view", game);
    const page = await open(t, path);
    const { opened, seeks, frames } = await page.evaluate(scrub);
    assert((await position(page)) === (knockon("zuma run --final", game).trim() || "-"));
    t.diagnostic(`${Math.round(statSync(path).size / 1024)} KiB, opens in ${opened.toFixed()} ms`);
    t.diagnostic(`seek ${spread(seeks)}; frame ${spread(frames)}`);
  });
}
