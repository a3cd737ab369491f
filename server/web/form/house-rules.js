// Edits the scoring rules of a new dice game.

import { button, field, iconButton, select } from "../core/controls.js";
import { h } from "../core/dom.js";
import { title } from "../core/text.js";
import { SCORERS } from "../dice/scoring.js";
import { group, numberInput } from "./inputs.js";
/** @import { Part } from "./inputs.js" */

/** @type {Record<string, string>} */
const LABELS = { ones: "Three 1s", growth: "Each die more", count: "How many" };

/** @param {Scorer} scorer @param {() => void} remove */
function ruleRow({ rule, ...values }, remove) {
  const { name, fields } = SCORERS[rule];
  const inputs = Object.entries({ ...fields, ...values }).map(([key, value]) => ({
    key,
    input:
      key === "growth"
        ? select(
            [
              ["double", "Doubles"],
              ["add", "Adds"],
            ],
            String(value),
          )
        : numberInput(value),
  }));
  const controls = inputs.map(({ key, input }) => field(LABELS[key] ?? title(key), input));
  const element = h(
    "div",
    { class: "house-rule", role: "group", "aria-label": name },
    h("b", {}, name),
    controls,
    iconButton("close", `Remove: ${name}`, remove),
  );
  const read = () => ({
    rule,
    ...Object.fromEntries(
      inputs.map(({ key, input }) => [key, key === "growth" ? input.value : Number(input.value)]),
    ),
  });
  return { element, read };
}

/** @param {Options} preset @returns {Part} */
export function houseRulesPart(preset) {
  /** @type {Set<ReturnType<typeof ruleRow>>} */
  const rows = new Set();
  const list = h("div", { class: "wide" });
  const kind = select(
    Object.entries(SCORERS).map(([rule, { name }]) => [rule, name]),
    "full_house",
  );
  /** @param {Scorer} scorer */
  function add(scorer) {
    const row = ruleRow(scorer, () => {
      rows.delete(row);
      row.element.remove();
      kind.focus();
    });
    rows.add(row);
    list.append(row.element);
  }
  preset.rules.forEach(add);
  const adder = h(
    "div",
    { class: "row tight wide" },
    field("Another rule", kind),
    button("Add the rule", () => add({ rule: kind.value })),
  );
  return {
    element: group("House rules", list, adder),
    read: () => ({ rules: [...rows].map((row) => row.read()) }),
  };
}
