// Every test that needs a browser, in one process, so that the browser starts once.
// Arguments pick some: `npm test -- app/work viewer/`.

import { readdirSync } from "node:fs";
import "./browser.js";

const paths = readdirSync(import.meta.dirname, { recursive: true }).sort();
const isTest = (path) => path.endsWith(".test.js") && !path.endsWith("node.test.js");
const starts = process.argv.length > 2 ? process.argv.slice(2) : [""];
const picked = paths.filter((path) => isTest(path) && starts.some((it) => path.startsWith(it)));
await Promise.all(picked.map((path) => import(`./${path}`)));
