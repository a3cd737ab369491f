// The room's chat.

import { form, panel } from "../core/controls.js";
import { h } from "../core/dom.js";
import { randomText } from "../core/seating.js";
import { keepAtEnd } from "./moves.js";
/** @import { Room } from "./room.js" */

const CHAT_CHARS = 500;
const LINES_KEPT = 300;

/** @param {Room} room */
export function chatPanel(room) {
  if (!room.rules.chat) return null;
  const log = h("div", { class: "chat", role: "log", "aria-label": "Chat lines", tabindex: 0 });
  const input = h("input", {
    "aria-label": "Chat message",
    placeholder: "Say something",
    maxlength: CHAT_CHARS,
    autocomplete: "off",
  });
  const aside = h(
    "p",
    { class: "muted small" },
    "The players do not hear watchers during the game.",
  );
  room.onChange(() => (aside.hidden = room.seat !== null || room.view.status !== "playing"));
  room.on("chat", ({ name, seat, text }) =>
    keepAtEnd(log, () => {
      const speaker = h(
        "b",
        {},
        h("bdi", {}, name),
        seat === null && h("small", {}, " (watching)"),
      );
      log.append(h("p", {}, speaker, " ", h("bdi", {}, text)));
      if (log.children.length > LINES_KEPT) log.firstChild?.remove();
    }),
  );
  async function send() {
    const text = input.value.trim();
    if (!text) return;
    input.value = "";
    try {
      await room.ask({ type: "chat", text, key: randomText() });
    } catch (refusal) {
      input.value ||= text;
      throw refusal;
    }
  }
  return panel(
    "Chat",
    true,
    log,
    aside,
    form({ class: "row tight" }, send, input, h("button", { class: "button" }, "Send")),
  );
}
