// Every test, in one process, so that the browser starts once.

import "./accordion.test.js";
import "./against.test.js";
import "./chains.test.js";
import "./component.test.js";
import "./controls.test.js";
import "./layout.test.js";
import "./page.test.js";
import "./zuma.test.js";
