import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test } from "node:test";
import { open } from "../browser.js";
import { viewerShows } from "../app/support.js";
import { project } from "./install.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

const GAME = `<!doctype html>
<meta charset="utf-8" />
<link rel="icon" href="data:," />
<script type="importmap">{ "imports": { "knockon": "./node_modules/knockon/dist/index.js" } }</script>
<script type="module">
  import { Zuma, mount } from "knockon";
  const game = new Zuma("RRWWRRBBRR", { hand: "WB" });
  for (const shot of game.solve().moves) game.play(shot);
  window.viewer = mount(document.body, game.replay(), { language: "zh" });
</script>`;

test("the installed package plays and shows a game in a browser", async (t) => {
  writeFileSync(join(project, "index.html"), GAME);
  const server = createServer(({ url }, response) => {
    response.setHeader("Content-Type", TYPES[extname(url)]);
    response.end(readFileSync(join(project, url)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());

  const page = await open(t, `http://127.0.0.1:${server.address().port}/index.html`);
  await viewerShows(page, "#track", /^RRWWRRBBRR/);
  await viewerShows(page, "#count", /步/);
  const end = await page.evaluate(() => {
    window.viewer.seek(Infinity);
    return [window.viewer.step, window.viewer.position];
  });
  assert.deepEqual(end, [2, "-"]);
});
