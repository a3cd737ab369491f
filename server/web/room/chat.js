// The room's chat.

import { button, form, icon, panel } from "../core/controls.js";
import { fill, h, set } from "../core/dom.js";
import { number, t } from "../core/language.js";
import { notify } from "../core/notices.js";
import { randomText } from "../core/seating.js";
import { isolate, oneLine } from "../core/text.js";
import { keepAtEnd } from "./moves.js";
/** @import { Room } from "./room.js" */

const CHAT_CHARS = 500;
const LINES_KEPT = 300;
/** The share of the chat that must be on the screen for a line to count as seen. */
const MOSTLY = 0.7;

/**
 * Counts the lines that come while the chat is out of sight, and leads to them.
 * @param {Room} room @param {HTMLDetailsElement} chat @param {HTMLElement} log
 */
function unreadButton(room, chat, log) {
  let [count, isInView] = [0, false];
  const element = button(
    "",
    () => {
      chat.open = true;
      chat.scrollIntoView({ block: "center" });
      log.scrollTop = log.scrollHeight;
    },
    { class: "button primary unread" },
  );
  function show() {
    if (isInView && chat.open) count = 0;
    set(element, { hidden: !count, "aria-label": t("chat.unread", { count }) });
    fill(element, icon("chat"), number(count));
  }
  const observer = new IntersectionObserver(
    (sightings) => {
      isInView = sightings[sightings.length - 1].intersectionRatio > MOSTLY;
      show();
    },
    { threshold: MOSTLY },
  );
  observer.observe(chat);
  room.signal.addEventListener("abort", () => observer.disconnect());
  chat.addEventListener("toggle", show);
  room.on("chat", ({ name, seat, text }) => {
    const isOwn = seat === room.seat && (seat !== null || name === room.connection.me.name);
    if (isOwn) return;
    count++;
    show();
    if (count) notify(`${isolate(name)}: ${text}`, "brief");
  });
  show();
  return element;
}

/** @param {Room} room */
export function chatPanel(room) {
  const log = h("div", { class: "chat", role: "log", "aria-label": t("chat.lines"), tabindex: 0 });
  const input = h("input", {
    "aria-label": t("chat.message"),
    placeholder: t("chat.prompt"),
    maxlength: CHAT_CHARS,
    autocomplete: "off",
  });
  const aside = h("p", { class: "muted small" }, t("chat.unheard"));
  room.onChange(() => (aside.hidden = room.seat !== null || room.view.status !== "playing"));
  room.on("chat", ({ name, seat, text }) =>
    keepAtEnd(log, () => {
      const speaker = h(
        "b",
        {},
        h("bdi", {}, name),
        seat === null && h("small", {}, " ", t("chat.watching")),
      );
      log.append(h("p", {}, speaker, " ", h("bdi", {}, text)));
      if (log.children.length > LINES_KEPT) log.firstChild?.remove();
    }),
  );
  async function send() {
    const text = oneLine(input.value);
    if (!text) return;
    input.value = "";
    try {
      await room.ask({ type: "chat", text, key: randomText() });
    } catch (refusal) {
      input.value ||= text;
      throw refusal;
    }
  }
  const element = panel(
    t("chat.title"),
    true,
    log,
    aside,
    form({ class: "row tight" }, send, input, h("button", { class: "button" }, t("chat.send"))),
  );
  return { element, unread: unreadButton(room, element, log) };
}
