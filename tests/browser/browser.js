// A browser, for tests to use as a person would. BROWSER chooses it: chromium or firefox.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

const tool = createRequire(new URL("../../web/package.json", import.meta.url));
const [axe, puppeteer] = [tool("axe-core"), tool("puppeteer-core")];

export const isFirefox = process.env.BROWSER === "firefox";
/** For files that last as long as the tests. */
export const folder = mkdtempSync(join(tmpdir(), "knockon-page-"));

/** The path in an environment variable, or else that of the first of these programs. */
function program(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? paths.find(existsSync);
  assert(path, `put ${names[0]} on the PATH, or give its path in ${variable}`);
  return path;
}

export const browser = await puppeteer.launch(
  isFirefox
    ? { browser: "firefox", executablePath: program("FIREFOX", "firefox-esr", "firefox") }
    : {
        executablePath: program("CHROMIUM", "chromium"),
        // Chromium has no sandbox for root, and will not start unless told so.
        args: ["--disable-gpu", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
      },
);

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * Opens a file or an address. The test fails if the page logs anything, throws, or asks for
 * something from elsewhere.
 *
 * With `isFrozen`, animation runs only during `pass`, so that no test races it. Firefox cannot be
 * told `isDark` or `isStill` (reduced motion), so tests that need them skip it.
 */
export async function open(test, path, options = {}) {
  const { hash = "", viewport = { width: 1280, height: 720 }, language = "en-US" } = options;
  const { isDark = false, isStill = false, isFrozen = false, hasTouch = false } = options;
  const page = await browser.newPage();
  const url = /^(file|http):/.test(path) ? path : pathToFileURL(path).href;
  const own = ["data:", "blob:", url.startsWith("http:") ? `${new URL(url).origin}/` : url];
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on("request", (request) => {
    if (!own.some((start) => request.url().startsWith(start))) complaints.push(request.url());
  });
  test.after(async () => {
    if (!page.isClosed()) await page.close();
    assert.deepEqual(complaints, []);
  });

  await page.setViewport({ ...viewport, hasTouch });
  if (!isFirefox) {
    await page.emulateMediaFeatures([
      { name: "prefers-color-scheme", value: isDark ? "dark" : "light" },
      { name: "prefers-reduced-motion", value: isStill ? "reduce" : "no-preference" },
    ]);
  }
  await page.evaluateOnNewDocument((language) => {
    Object.defineProperty(navigator, "language", { value: language });
    Object.defineProperty(navigator, "languages", { value: [language] });
  }, language);
  if (isFrozen) await page.evaluateOnNewDocument(freeze);
  await options.prepare?.(page);
  await page.goto(url + hash);
  return page;
}

/** Runs in the page: gives it a clock and frames that move only when `window.pass` is called. */
function freeze() {
  const FRAME = 50;
  const waiting = [];
  let now = 0;
  window.realFrame = window.requestAnimationFrame.bind(window);
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.pass = (milliseconds) => {
    for (const end = now + milliseconds; now < end;) {
      now += FRAME;
      for (const callback of waiting.splice(0)) callback(now);
    }
    return waiting.length;
  };
}

/** Lets time pass on a frozen page, and returns how many animations still run. */
export const pass = (page, milliseconds) =>
  page.evaluate((milliseconds) => window.pass(milliseconds), milliseconds);

/** Waits until the browser has laid the page out, and told it of new sizes and scrolls. */
export const settle = (page) =>
  page.evaluate(async () => {
    const frame = window.realFrame ?? requestAnimationFrame;
    for (let count = 0; count < 2; count++) await new Promise((done) => frame(done));
  });

/** Fails if axe finds anything on the page against WCAG 2.1 AA, or against its own advice. */
export async function assertAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${axe.source};0`);
  const violations = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
  });
  assert.deepEqual(violations, []);
}
