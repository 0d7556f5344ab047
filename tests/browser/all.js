// Every test that needs a browser, in one process, so that the browser starts once.

import { readdirSync } from "node:fs";
import "./browser.js";

const paths = readdirSync(import.meta.dirname, { recursive: true }).sort();
const isTest = (path) => path.endsWith(".test.js") && !path.endsWith("node.test.js");
await Promise.all(paths.filter(isTest).map((path) => import(`./${path}`)));
