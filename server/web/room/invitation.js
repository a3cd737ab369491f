// Fills a waiting room: a seat to take, a link to send, and bots.

import { button, field, primary, select } from "../core/controls.js";
import { dialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { nameInput } from "../core/header.js";
import { notify } from "../core/notices.js";
import { go, href, playerNumber, roomPath } from "../core/router.js";
import { BOT_LEVELS, addBot, sit, standUp } from "../core/seating.js";
import { count } from "../core/text.js";
/** @import { Room } from "./room.js" */

/** @param {Room} room */
const linkTo = (room) => location.origin + roomPath(room.id);

/** @param {Room} room */
function linkInput(room) {
  const input = h("input", {
    readonly: true,
    value: linkTo(room),
    "aria-label": "Link to this room",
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
    if (!isCopied) return dialog("Copy this link", () => linkInput(room));
  }
  notify("The link is copied.");
}

/** @param {Room} room */
export const copyButton = (room) => button("Copy link", () => copyLink(room));

/** @param {Room} room */
export function invitation(room) {
  const { connection, id } = room;
  const heading = h("h2");
  const join = h(
    "div",
    { class: "row tight" },
    field("Your name", nameInput(connection, room.signal)),
    primary("Take a seat", () => sit(connection, id)),
  );
  const level = select(BOT_LEVELS, "medium");
  const bots = h(
    "div",
    { class: "row tight" },
    field("Bot's level", level),
    button("Add a bot", () => addBot(connection, id, level.value)),
  );
  const another = h("a", { target: "_blank" }, "Join as another player");
  const leave = button("Give up my seat", () => standUp(connection, id).then(() => go("/")), {
    class: "button quiet",
  });
  const element = h(
    "section",
    { class: "invitation", "aria-label": "Invitation" },
    heading,
    join,
    h(
      "p",
      { class: "muted" },
      "Anyone with this link can join or watch. The game starts when every seat is taken.",
    ),
    h("div", { class: "row tight" }, linkInput(room), copyButton(room)),
    bots,
    h("div", { class: "row between" }, another, leave),
  );
  room.onChange(() => {
    const { status, seats } = room.view;
    const free = seats.filter(({ name }) => name === null).length;
    element.hidden = status !== "waiting";
    heading.textContent = free ? `Waiting for ${count(free, "more player")}` : "Starting…";
    join.hidden = room.seat !== null || !free;
    another.hidden = leave.hidden = room.seat === null;
    bots.hidden = !room.notes.isCreator || !free;
    another.href = href(roomPath(id), Math.max(playerNumber, seats.length - free) + 1);
  });
  return element;
}
