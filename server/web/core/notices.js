// Tells people things: passing notices, announcements for screen readers, and dead ends.

import { h } from "./dom.js";
import { href } from "./router.js";
import { sentence } from "./text.js";

const NOTICE_MS = 6000;
const ANNOUNCEMENTS_KEPT = 20;

const notices = h("div", { class: "notices", role: "alert" });
const announcements = h("div", { class: "spoken", role: "log", "aria-label": "Announcements" });
export const noticeAreas = [notices, announcements];

/** @param {string} text */
export function notify(text) {
  const notice = h("p", {}, text);
  notices.replaceChildren(notice);
  setTimeout(() => notice.remove(), NOTICE_MS);
}

/** @param {unknown} fault */
export const explain = (fault) => sentence(fault instanceof Error ? fault.message : String(fault));

/** @param {unknown} fault */
export const complain = (fault) => notify(explain(fault));

/** @param {string} text */
export function announce(text) {
  announcements.append(h("p", {}, text));
  if (announcements.children.length > ANNOUNCEMENTS_KEPT) announcements.firstChild?.remove();
}

/** @param {string} title @param {string} cause */
export function deadEnd(title, cause) {
  const back = h("a", { class: "button primary", href: href("/") }, "Go to the lobby");
  return h("div", { class: "dead-end" }, h("h1", {}, title), h("p", {}, cause), back);
}
