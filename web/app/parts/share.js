// The dialog that shows a link to a game.

import { writeLink } from "../address.js";
import { div, h } from "../../common/dom.js";
import { t } from "../words.js";
import { button } from "./controls.js";
import { notice } from "./notice.js";
import { copier, print, printout } from "./printout.js";

/**
 * @param {import("../address.js").Place} place
 * @param {import("../address.js").Shared | undefined} shared `undefined` for a game that is too large.
 */
export async function share(place, shared) {
  const link = shared && (await writeLink(place, shared));
  const box = printout("link", t("app.share.link"));
  print(box, link ?? "");
  const close = button("close", t("app.close"), () => dialog.close());
  const dialog = h(
    "dialog",
    { ariaLabel: t("app.share"), onclose: () => dialog.remove() },
    h("h2", {}, t("app.share")),
    link ? h("p", {}, t("app.share.holds")) : notice("warning", t("app.share.too-large")),
    link && box,
    link && location.protocol === "file:" && h("p", { className: "faint" }, t("app.share.local")),
    div("buttons", link && copier("copy-link", box, "primary"), close),
  );
  document.body.append(dialog);
  dialog.showModal();
}
