// The dialog that shows a link to a game.

import { writeLink } from "../address.js";
import { h } from "../../common/dom.js";
import { t } from "../words.js";
import { showDialog } from "./controls.js";
import { notice } from "./notice.js";
import { copier, print, printout } from "./printout.js";

/**
 * @param {import("../address.js").Place} place
 * @param {import("../address.js").Shared | undefined} shared `undefined` for a game that is too large.
 */
export async function share(place, shared) {
  const link = shared && (await writeLink(place, shared));
  if (!link) return showDialog(t("app.share"), [notice("warning", t("app.share.too-large"))]);
  const box = printout("link", t("app.share.link"));
  print(box, link);
  const local =
    location.protocol === "file:" && h("p", { className: "faint" }, t("app.share.local"));
  const children = [h("p", {}, t("app.share.holds")), box, local];
  return showDialog(t("app.share"), children, [copier("copy-link", box, "primary")]);
}
