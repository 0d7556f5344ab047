// The tests that need a browser, in one process, so that the browser starts only once.

import "./replay.test.js";
import "./mistake.test.js";
import "./play.test.js";
import "./share.test.js";
import "./screens.test.js";
import "./package/browser.test.js";
