// The ways back to a work that was put away: a button, Ctrl+Z, and a list of the earlier ones.

import { div, fill, h } from "../../common/dom.js";
import { button, showDialog } from "../parts/controls.js";
import { notice } from "../parts/notice.js";
import { t, words } from "../words.js";
import { MOST_WORKS } from "./desk.js";

/** @typedef {import("./desk.js").Desk<any>} Desk */

/**
 * The button that lists earlier works, the one that brings back the last, and notices for the top
 * of the screen.
 *
 * @param {Desk} desk
 * @param {import("../address.js").Visit} visit
 */
export function waysBack(desk, { game, screen, signal, redraw }) {
  /** @param {import("./desk.js").Work<unknown> | undefined} work */
  function open(work) {
    if (work) desk.open(work);
    redraw();
  }
  const list = button("earlier", t("app.earlier"), () => showEarlier(desk, open), {
    icon: "earlier",
    look: "quiet",
  });
  const bringBack = () => {
    list.focus();
    open(desk.displaced);
  };
  const back = button("bring-back", t(`app.bring-back.${screen}`), bringBack, {
    icon: "undo",
    look: "quiet",
  });
  const toOwn = h("a", { id: "to-own", href: `#${game}/${screen}` }, t("app.link.to-own"));
  const linked = notice("note", h("p", {}, t("app.link.shown"), " ", toOwn));
  const unkept = notice("warning", t("app.not-kept"));

  function update() {
    back.hidden = !desk.displaced;
    linked.hidden = !desk.isLinked;
    unkept.hidden = desk.isKept;
  }
  update();
  desk.addEventListener("change", update, { signal });

  /** A browser's own undo forgets a box's text when a script replaces it. @param {KeyboardEvent} event */
  function undo(event) {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z";
    if (!isUndo || !desk.previous || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    open(desk.previous);
  }
  addEventListener("keydown", undo, { signal });
  return { list, back, notices: div("notices", linked, unkept) };
}

/**
 * @param {Desk} desk
 * @param {(work: import("./desk.js").Work<unknown>) => void} open
 */
function showEarlier(desk, open) {
  const when = new Intl.DateTimeFormat(words.language, { dateStyle: "medium", timeStyle: "short" });
  const list = h("ul", { className: "works" });
  const rows = desk.earlier().map(({ work, summary }) => {
    const facts = [work.time > 0 && when.format(work.time), work.isShared && t("app.link.from")];
    const choose = () => {
      dialog.close();
      open(work);
    };
    const discard = () => {
      desk.discard(work);
      row.remove();
      dialog.querySelector("button")?.focus();
    };
    const about = h("span", { className: "faint" }, facts.filter(Boolean).join(" · "));
    const row = h(
      "li",
      {},
      h("button", { className: "work", onclick: choose }, h("bdi", {}, summary), about),
      h("button", { className: "quiet", onclick: discard }, t("app.earlier.delete")),
    );
    return row;
  });
  fill(list, ...rows);
  const rule = h("p", { className: "faint" }, t("app.earlier.kept", { n: MOST_WORKS }));
  const none = h("p", {}, t("app.earlier.none"));
  const dialog = showDialog(t("app.earlier"), [rows.length > 0 ? list : none, rule]);
}
