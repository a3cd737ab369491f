// The move list. Choosing a line shows the table as it was then.

import { panel } from "../core/controls.js";
import { h, redraw, set, spoken } from "../core/dom.js";
import { number, t } from "../core/language.js";
import { signed } from "../core/text.js";
import { linesOf } from "./lines.js";
import { seatBadge } from "./seats.js";
/** @import { Line } from "./lines.js" */
/** @import { Room } from "./room.js" */

/** Within this much of its end, a list keeps to its end. */
const NEAR_END_PIXELS = 60;

/** Makes a change, and keeps the newest line in view unless the reader has scrolled away. @param {HTMLElement} list @param {() => void} change */
export function keepAtEnd(list, change) {
  const wasAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END_PIXELS;
  change();
  if (wasAtEnd) list.scrollTop = list.scrollHeight;
}

/** @param {Room} room @param {Line} line */
function lineButton(room, { seq, seat, text, detail, points, total, isWord }) {
  return h(
    "button",
    {
      type: "button",
      class: "move",
      onclick: () => room.stepTo(seq === room.seq && !room.view.result ? null : seq),
    },
    seatBadge(seat),
    spoken(`${room.nameOf(seat)}: `),
    h("span", { class: isWord ? "what word" : "what" }, text),
    points !== undefined && h("b", { class: "points" }, signed(points)),
    h("span", { class: "detail" }, detail),
    total !== undefined &&
      h("span", { class: "total" }, spoken(`${t("line.total")} `), number(total)),
  );
}

/** @param {Room} room */
export function movePanel(room) {
  const list = h("ol", { class: "moves", "aria-label": t("moves.title") });
  const none = h("p", { class: "muted" }, t("moves.none"));
  /** @type {number | null} */
  let shownStep = null;
  room.onChange(() => {
    const lines = linesOf(room);
    const { step } = room;
    const current = step === null ? -1 : lines.findIndex(({ seq }) => seq >= step);
    none.hidden = lines.length > 0;
    keepAtEnd(list, () =>
      lines.forEach((line, index) => {
        const item = /** @type {HTMLElement} */ (list.children[index] ?? list.appendChild(h("li")));
        redraw(item, line, () => lineButton(room, line));
        set(item, { "aria-current": index === current && "step" });
      }),
    );
    const item = list.children[current];
    if (step !== shownStep)
      list.scrollTop =
        item instanceof HTMLElement
          ? item.offsetTop - list.clientHeight / 2
          : step === null
            ? list.scrollHeight
            : 0;
    shownStep = step;
  });
  return panel(t("moves.title"), true, none, list);
}
