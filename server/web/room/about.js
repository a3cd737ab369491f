// The room's rules, and its keys.

import { panel } from "../core/controls.js";
import { h } from "../core/dom.js";
import { OPTIONS, valueText } from "../core/options.js";
import { clockText } from "../core/text.js";
/** @import { Room } from "./room.js" */

/** @type {Record<string, string[][]>} */
const KEYS = {
  words: [
    ["Arrows", "Move over the board"],
    ["Space", "Turn the cursor"],
    ["A to Z", "Lay that letter"],
    ["? and a letter", "Lay a blank"],
    ["1 to 7", "Lay that tile of the rack"],
    ["Backspace", "Take one back"],
    ["Escape", "Take all back"],
    ["Enter", "Play"],
  ],
  dice: [
    ["1 to 6", "Keep a die of that face"],
    ["A", "Keep all that score"],
    ["Escape", "Keep none"],
    ["R", "Roll"],
    ["B", "Bank"],
  ],
};

/** @param {(string | number)[][]} pairs */
export const facts = (pairs) =>
  h(
    "dl",
    { class: "facts" },
    pairs.map(([term, value]) => h("div", {}, h("dt", {}, term), h("dd", {}, value))),
  );

/** @param {Rules["clock"]} clock */
function clockRule(clock) {
  if (!clock) return "None";
  if (clock.per_turn_s) return `${clockText(clock.per_turn_s * 1000)} a turn`;
  const extras = [
    clock.increment_s && `${clock.increment_s} s a turn`,
    clock.overtime_minutes && `${clock.overtime_minutes} min of overtime`,
  ];
  return [clockText((clock.initial_s ?? 0) * 1000), ...extras.filter(Boolean)].join(" + ");
}

/** @param {Room} room */
export function rulesPanel({ game, rules }) {
  const options = OPTIONS[game].map((option) => [
    option.label,
    valueText(option, /** @type {Options} */ (rules)[option.name]),
  ]);
  const commitment = h(
    "p",
    { class: "muted small" },
    "The draws are committed to ",
    h("code", {}, rules.commitment),
  );
  return panel("Rules", false, facts([...options, ["Clock", clockRule(rules.clock)]]), commitment);
}

/** @param {Room} room */
export const keysPanel = ({ game }) => panel("Keys", false, facts(KEYS[game]));
