// What follows a game: its result, the check of its draws, its record, and a rematch.

import { download } from "../core/api.js";
import { button, primary } from "../core/controls.js";
import { fill, h, redraw } from "../core/dom.js";
import { announce } from "../core/notices.js";
import { href, roomPath } from "../core/router.js";
import { findSeat } from "../core/seating.js";
import { number, title } from "../core/text.js";
import { checkDraws } from "../fair/check.js";
/** @import { Room } from "./room.js" */

/** @type {Record<string, string>} */
const REASONS = {
  went_out: "The last tile was played.",
  scoreless_turns: "Too many turns went by without a score.",
  all_retired: "Every player has retired.",
  target: "The target was reached.",
  resigned: "The game was resigned.",
  timed_out: "Time ran out.",
  log_limit: "The game reached the server's limit on moves.",
};

/** @param {Room} room */
export function resultText(room) {
  const { seats, result } = room.view;
  const winners = result?.winners ?? [];
  if (seats.length === 1) return `Final score: ${number(seats[0].score)}`;
  if (!winners.length) return "Nobody wins";
  if (winners.length > 1) return `${winners.map((seat) => room.nameOf(seat)).join(" and ")} tie`;
  return winners[0] === room.seat ? "You win!" : `${room.nameOf(winners[0])} wins`;
}

/** @param {Room} room @param {GameRecord} record */
function fairness(room, record) {
  const saved = room.notes;
  const { holds, findings } = checkDraws(record, saved);
  const verdict = saved.commitment ? "✓ The draws check out" : "✓ The draws agree with the record";
  return h(
    "details",
    { class: `fairness ${holds ? "good" : "bad"}`, open: !holds },
    h("summary", {}, holds ? verdict : "✗ The draws do not check out"),
    h(
      "ul",
      {},
      findings.map((finding) => h("li", {}, finding)),
    ),
    h("p", {}, "The check is for steered draws. It cannot show that the operator never looked."),
    h("p", {}, "Commitment ", h("code", {}, record.rules.commitment)),
    h("p", {}, "Secret ", h("code", {}, record.result?.secret)),
  );
}

/** @param {Room} room */
export function ending(room) {
  const [reason, offer, check] = [h("p", { class: "muted" }), h("p", { class: "offer" }), h("div")];
  const rematch = primary("Rematch", () =>
    findSeat(room.connection, { type: "rematch", room: room.id }),
  );
  const base = `/api${roomPath(room.id)}`;
  const downloads = h(
    "div",
    { class: "row" },
    button("Download record", () => download(`${base}/record`, `${room.id}.json`)),
    room.game === "words" &&
      button("GCG", () => download(`${base}/gcg`, `${room.id}.gcg`), {
        "aria-label": "Download GCG",
      }),
  );
  const element = h(
    "section",
    { class: "ending", "aria-label": "Result" },
    reason,
    offer,
    rematch,
    check,
    downloads,
  );
  room.on("rematch_offered", ({ seat, next }) => {
    if (seat === room.seat) return;
    const text = `${room.nameOf(seat)} asks for a rematch.`;
    fill(
      offer,
      text,
      " ",
      room.seat === null && h("a", { href: href(roomPath(next)) }, "Watch it"),
    );
    fill(rematch, "Accept the rematch");
    announce(text);
  });
  room.onChange(() => {
    const { record, view } = room;
    element.hidden = !view.result;
    rematch.hidden = room.seat === null;
    if (view.result)
      reason.textContent = REASONS[view.result.reason] ?? `${title(view.result.reason)}.`;
    if (record) redraw(check, record.result, () => fairness(room, record));
  });
  return element;
}
