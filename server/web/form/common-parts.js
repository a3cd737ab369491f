// The options that both games have: the clock, and aids to practice.

import { check, field, select } from "../core/controls.js";
import { h } from "../core/dom.js";
import { checkbox, group, numberInput, reveal } from "./inputs.js";
/** @import { Part } from "./inputs.js" */

/** @param {string} game @returns {Part} */
export function clockPart(game) {
  const kind = select(
    [
      ["", "None"],
      ["bank", "A time for the game"],
      ["turn", "A time for each turn"],
    ],
    "",
  );
  const minutes = { min: 0.01, step: "any" };
  const [initial, increment, overtime, perTurn] = [
    numberInput(15, minutes),
    numberInput(0),
    numberInput(0),
    numberInput(2, minutes),
  ];
  const bankFields = [field("Minutes each", initial), field("Seconds added a turn", increment)];
  if (game === "words") bankFields.push(field("Minutes of overtime", overtime));
  const turnField = field("Minutes a turn", perTurn);
  function show() {
    for (const element of bankFields) reveal(element, kind.value === "bank");
    reveal(turnField, kind.value === "turn");
  }
  kind.addEventListener("input", show);
  show();
  const seconds = (/** @type {HTMLInputElement} */ input) => Math.round(input.valueAsNumber * 60);
  function read() {
    if (kind.value === "turn") return { clock: { per_turn_s: seconds(perTurn) } };
    const extras = {
      increment_s: increment.valueAsNumber || undefined,
      overtime_minutes: overtime.valueAsNumber || undefined,
    };
    return kind.value ? { clock: { initial_s: seconds(initial), ...extras } } : {};
  }
  return { element: group("Time", field("Clock", kind), bankFields, turnField), read };
}

/** @param {string} game @returns {Part & { seed: HTMLInputElement }} */
export function practicePart(game) {
  const hints = checkbox(false);
  const seed = numberInput("", { required: false, max: Number.MAX_SAFE_INTEGER });
  const isDice = game === "dice";
  const script = h("input", {
    placeholder: isDice ? "1 1 5 2 3 4" : "RETAINS",
    pattern: isDice && "[1-6, ]*",
    spellcheck: "false",
  });
  const warning = h(
    "p",
    { class: "muted small wide" },
    "Any of these marks the room as practice, since you may know the draws.",
  );
  function read() {
    const first = isDice ? script.value.match(/\d/g)?.map(Number) : script.value.replace(/\s/g, "");
    return {
      hints: hints.checked,
      seed: seed.value ? seed.valueAsNumber : undefined,
      script: first || undefined,
    };
  }
  const element = group(
    "Practice",
    field("Seed", seed),
    field(isDice ? "First dice" : "First tiles", script),
    check("Allow hints", hints),
    warning,
  );
  return { element, read, seed };
}
