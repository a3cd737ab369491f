// Fills a waiting room: a seat to take, a link to send, and bots.

import { button, field, primary, select } from "../core/controls.js";
import { dialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { nameInput } from "../core/header.js";
import { t } from "../core/language.js";
import { notify } from "../core/notices.js";
import { go, href, playerNumber, roomPath } from "../core/router.js";
import { addBot, levelChoices, sit, standUp } from "../core/seating.js";
/** @import { Room } from "./room.js" */

/** @param {Room} room */
const linkTo = (room) => location.origin + roomPath(room.id);

/** @param {Room} room */
function linkInput(room) {
  const input = h("input", {
    readonly: true,
    value: linkTo(room),
    "aria-label": t("invite.link"),
  });
  input.addEventListener("focus", () => input.select());
  return input;
}

/** @param {Room} room */
async function copyLink(room) {
  try {
    await navigator.clipboard.writeText(linkTo(room));
  } catch {
    // A page on plain http has no clipboard API, but may still copy a selection.
    const former = /** @type {HTMLElement | null} */ (document.activeElement);
    const input = document.body.appendChild(linkInput(room));
    input.focus({ preventScroll: true });
    const isCopied = document.execCommand("copy");
    input.remove();
    former?.focus();
    if (!isCopied) return dialog(t("invite.copy_this"), () => linkInput(room));
  }
  notify(t("invite.copied"));
}

/** @param {Room} room */
export const copyButton = (room) => button(t("invite.copy"), () => copyLink(room));

/** @param {Room} room */
export function invitation(room) {
  const { connection, id } = room;
  const heading = h("h2");
  const takeSeat = primary(t("invite.sit"), () => sit(connection, id));
  const name = nameInput(connection, room.signal);
  const join = h("div", { class: "row tight" }, field(t("invite.name"), name), takeSeat);
  /** @param {KeyboardEvent} event */
  function sitOnEnter({ key, target, isComposing }) {
    const isForUs = target === name || /** @type {Element} */ (target).matches("body, main");
    if (key !== "Enter" || isComposing || !isForUs || !join.offsetParent) return;
    // Leaving the field sends the name, which must come before the seat.
    takeSeat.focus();
    takeSeat.click();
  }
  document.addEventListener("keydown", sitOnEnter, { signal: room.signal });
  const level = select(levelChoices(), "medium");
  const bots = h(
    "div",
    { class: "row tight" },
    field(t("bot.level"), level),
    button(t("bot.add"), () => addBot(connection, id, level.value)),
  );
  const another = h("a", { target: "_blank" }, t("invite.another"));
  const leave = button(t("invite.leave"), () => standUp(connection, id).then(() => go("/")), {
    class: "button quiet",
  });
  const element = h(
    "section",
    { class: "invitation", "aria-label": t("invite.title") },
    heading,
    join,
    h("p", { class: "muted" }, t("invite.about")),
    h("div", { class: "row tight" }, linkInput(room), copyButton(room)),
    bots,
    h("div", { class: "row between" }, another, leave),
  );
  room.onChange(() => {
    const { status, seats } = room.view;
    const free = seats.filter(({ name }) => name === null).length;
    element.hidden = status !== "waiting";
    heading.textContent = free ? t("invite.waiting", { count: free }) : t("invite.starting");
    join.hidden = room.seat !== null || !free;
    another.hidden = leave.hidden = room.seat === null;
    bots.hidden = !room.notes.isCreator || !free;
    another.href = href(roomPath(id), Math.max(playerNumber, seats.length - free) + 1);
  });
  return element;
}
