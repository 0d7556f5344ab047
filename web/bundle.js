// The last step of `web/build`: joins the compiled engine and the sources into the npm package's
// files and into the page.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import process from "node:process";
import { deflateSync } from "node:zlib";
import { buildSync } from "esbuild";
import { THEME } from "./common/theme.js";
import { FACES } from "./viewer/accordion/style.js";

process.chdir(`${import.meta.dirname}/../wasm`);

const BUILDS = ["simd", "plain"];
/** @param {string} build */
const engine = (build) => `pkg/${build}/engine_bg.wasm`;

/**
 * A source file with all that it imports.
 *
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(entry, options) {
  const common = { absWorkingDir: process.cwd(), bundle: true, charset: "utf8", write: false };
  return buildSync({ entryPoints: [entry], ...common, ...options }).outputFiles[0].text;
}

function writePackage() {
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");
  writeFileSync("dist/index.js", bundle("js/index.js", { format: "esm" }));
  for (const build of BUILDS) cpSync(engine(build), `dist/${build}.wasm`);
  for (const types of ["js/types.d.ts", "pkg/engine.d.ts"]) cpSync(types, `dist/${types}`);
  for (const name of ["LICENSE-APACHE", "LICENSE-MIT"]) cpSync(`../${name}`, `dist/${name}`);
}

function writePage() {
  /** @param {string} path */
  const small = (path) => bundle(`../web/app/${path}`, { minify: true });
  /** @type {(id: string, text: string) => string} Text for the page's script to read. */
  const inert = (id, text) => `<script id="${id}" type="text/plain">${text}</script>`;
  /** @param {string} build */
  const packed = (build) => deflateSync(readFileSync(engine(build)), { level: 9 });

  const script = small("main.js");
  /** @type {Record<string, string>} */
  const parts = {
    hash: `sha256-${createHash("sha256").update(script).digest("base64")}`,
    style: `<style>${THEME}${FACES}${small("styles/index.css")}</style>`,
    scripts: [
      ...BUILDS.map((build) => inert(build, packed(build).toString("base64"))),
      inert("worker", small("engine/worker.js")),
      `<script>${script}</script>`,
    ].join("\n"),
  };
  const template = readFileSync("../web/app/index.html", "utf8");
  const page = template.replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]);
  mkdirSync("../web/dist", { recursive: true });
  writeFileSync("../web/dist/knockon.html", page);
  console.log(`web/dist/knockon.html: ${Math.ceil(new Blob([page]).size / 1024)} KiB`);
}

writePackage();
writePage();
