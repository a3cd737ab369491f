// The room's chat.

import { form, panel } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { randomText } from "../core/seating.js";
import { oneLine } from "../core/text.js";
import { keepAtEnd } from "./moves.js";
/** @import { Room } from "./room.js" */

const CHAT_CHARS = 500;
const LINES_KEPT = 300;

/** @param {Room} room */
export function chatPanel(room) {
  if (!room.rules.chat) return null;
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
  return panel(
    t("chat.title"),
    true,
    log,
    aside,
    form({ class: "row tight" }, send, input, h("button", { class: "button" }, t("chat.send"))),
  );
}
