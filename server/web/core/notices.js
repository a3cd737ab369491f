// Tells people things: passing notices, announcements for screen readers, and dead ends.

import { h, set } from "./dom.js";
import { t } from "./language.js";
import { explain } from "./refusals.js";
import { href } from "./router.js";

const NOTICE_MS = 6000;
const ANNOUNCEMENTS_KEPT = 20;

const notices = h("div", { class: "notices", role: "alert" });
const announcements = h("div", { class: "spoken", role: "log" });
export const noticeAreas = () => [
  notices,
  set(announcements, { "aria-label": t("notice.announcements") }),
];

/** @param {string} text @param {"brief"} [kind] one line, clear of the table */
export function notify(text, kind) {
  const notice = h("p", { class: kind }, text);
  notices.replaceChildren(notice);
  setTimeout(() => notice.remove(), NOTICE_MS);
}

/** @param {unknown} fault */
export const complain = (fault) => notify(explain(fault));

/** @param {string} text */
export function announce(text) {
  announcements.append(h("p", {}, text));
  if (announcements.children.length > ANNOUNCEMENTS_KEPT) announcements.firstChild?.remove();
}

/** @param {string} title @param {string} cause */
export function deadEnd(title, cause) {
  const back = h("a", { class: "button primary", href: href("/") }, t("notice.lobby"));
  return h("div", { class: "dead-end" }, h("h1", {}, title), h("p", {}, cause), back);
}
