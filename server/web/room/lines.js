// Turns a room's log into the lines of its move list, and into speech.

import { number, signed, title, unbroken } from "../core/text.js";
import { diceLine } from "../dice/history.js";
import { wordLine } from "../words/history.js";
/** @import { Room } from "./room.js" */

/**
 * @typedef {object} Line
 * @property {number} seq
 * @property {number} seat
 * @property {string} text
 * @property {string} [detail]
 * @property {string} [speech] what follows the player's name when it is read aloud
 * @property {number} [points]
 * @property {number} [total] the seat's score afterwards
 * @property {boolean} [isWord]
 * @property {boolean} [isPart] only a part of a turn, which the list shows in the turn's detail
 */

/** @type {Record<string, string>} */
const ADJUSTMENTS = {
  went_out: "Went out",
  rack: "Tiles left over",
  withdrawn: "Move taken back",
  challenge: "Wrongly challenged",
  time: "Overtime",
  bust_penalty: "Third bust in a row",
};

/** @param {GameEvent} event @returns {Omit<Line, "seq"> | undefined} */
function lineOf(event) {
  if (event.type === "resigned") return { seat: event.seat, text: "Resigned" };
  if (event.type === "timed_out") return { seat: event.seat, text: "Ran out of time" };
  if (event.type !== "adjusted") return wordLine(event) ?? diceLine(event);
  const { seat, points, total, reason } = event;
  return { seat, points, total, text: ADJUSTMENTS[reason] ?? title(reason) };
}

/** @param {Entry} entry */
export const isMove = (entry) => entry.events.some(lineOf);

/** @param {Entry[]} entries */
export function linesOf(entries) {
  /** @type {Line[]} */
  const lines = [];
  /** @type {string[]} */
  let parts = [];
  for (const { seq, events } of entries) {
    for (const line of events.flatMap((event) => lineOf(event) ?? [])) {
      if (line.isPart) {
        parts.push(unbroken(line.text));
      } else {
        lines.push({ seq, detail: parts.join(" · "), ...line });
        parts = [];
      }
    }
  }
  return lines;
}

/** Each seat's score after `entries`. @param {Entry[]} entries @param {number} seats */
export function scoresAfter(entries, seats) {
  const scores = Array.from({ length: seats }, () => 0);
  for (const event of entries.flatMap((entry) => entry.events))
    if ("total" in event) scores[event.seat] = event.total;
  return scores;
}

/** What a screen reader says of some events. @param {Room} room @param {GameEvent[]} events */
export function speechOf(room, events) {
  const sentences = events.map((event) => {
    if (event.type === "joined" || event.type === "left") return `${event.name} ${event.type}.`;
    if (event.type === "started") return "The game has started.";
    const line = lineOf(event);
    if (!line) return "";
    const facts =
      line.speech ??
      [line.text, line.detail, line.points && signed(line.points)].filter(Boolean).join(", ");
    return `${room.nameOf(line.seat)} ${facts}${line.total === undefined ? "" : `, total ${number(line.total)}`}.`;
  });
  return sentences.filter(Boolean).join(" ");
}
