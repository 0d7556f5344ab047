// Packs the npm package, and installs it in an empty project outside the checkout.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const project = mkdtempSync(join(tmpdir(), "knockon-npm-"));
after(() => rmSync(project, { recursive: true }));

const npm = (...args) => execFileSync("npm", args, { cwd: project, encoding: "utf8" });

writeFileSync(join(project, "package.json"), '{ "type": "module" }');
const tarball = npm("pack", "--silent", join(ROOT, "wasm")).trim();
npm("install", "--offline", "--no-audit", "--no-fund", `./${tarball}`);
