// Edits the scoring rules of a new dice game.

import { button, field, iconButton, select } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { MOST_DICE, MOST_POINTS } from "../core/options.js";
import { named } from "../core/text.js";
import { whyIdle } from "../dice/reach.js";
import { SCORERS } from "../dice/scoring.js";
import { group, numberInput } from "./inputs.js";
/** @import { Defaults } from "./defaults.js" */
/** @import { Part } from "./inputs.js" */

const MOST_RULES = 32;
/** The largest value of each field. @type {Record<string, number>} */
const MOST = { face: 6, from: 6, to: 6, count: MOST_DICE, points: MOST_POINTS, ones: MOST_POINTS };

/** @param {Scorer} scorer @param {() => void} remove */
function ruleRow({ rule, ...values }, remove) {
  const name = named("scorer", rule);
  const inputs = Object.entries({ ...SCORERS[rule], ...values }).map(([key, value]) => ({
    key,
    input:
      key === "growth"
        ? select(
            ["double", "add"].map((growth) => [growth, named("growth", growth)]),
            String(value),
          )
        : numberInput(value, { min: 1, max: MOST[key] }),
  }));
  const controls = inputs.map(({ key, input }) => field(named("scorer_field", key), input));
  const element = h(
    "div",
    { class: "house-rule", role: "group", "aria-label": name },
    h("b", {}, name),
    controls,
    iconButton("close", t("form.remove_rule", { rule: name }), remove),
  );
  /** @returns {Scorer} */
  const read = () => ({
    rule,
    ...Object.fromEntries(
      inputs.map(({ key, input }) => [key, key === "growth" ? input.value : Number(input.value)]),
    ),
  });
  return { element, read, input: inputs[0].input };
}

/** @param {Defaults} defaults @returns {Part} */
export function houseRulesPart(defaults) {
  /** @type {Set<ReturnType<typeof ruleRow>>} */
  const rows = new Set();
  const list = h("div", { class: "wide" });
  const kind = select(
    Object.keys(SCORERS).map((rule) => [rule, named("scorer", rule)]),
    "full_house",
    { name: "rules" },
  );
  // The form checks itself on each input, which a press of a button is not.
  const changed = () => list.dispatchEvent(new Event("input", { bubbles: true }));
  /** @param {Scorer} scorer */
  function add(scorer) {
    const row = ruleRow(scorer, () => {
      rows.delete(row);
      row.element.remove();
      kind.focus();
      changed();
    });
    rows.add(row);
    list.append(row.element);
  }
  const readRules = () => [...rows].map((row) => row.read());
  defaults.bind(list, {
    get: readRules,
    pick: ({ options }) => options.rules,
    set(rules) {
      rows.clear();
      fill(list);
      rules.forEach(add);
    },
  });
  const adder = h(
    "div",
    { class: "row tight wide" },
    field(t("form.another_rule"), kind),
    button(t("form.add_rule"), () => {
      add({ rule: kind.value });
      changed();
    }),
  );
  /** @param {Options} options */
  function checkRules({ dice, rules }) {
    if (!rows.size || rows.size > MOST_RULES)
      return [{ input: kind, text: t("check.rule_count", { most: MOST_RULES }) }];
    return [...rows].flatMap(({ read, input }) => {
      if (read().from > read().to) return { input, text: t("check.straight") };
      const text = dice > 0 && whyIdle(read(), { dice, rules });
      // Such a rule does no harm, and a preset with fewer dice has several.
      return text ? { input, text, isWarning: true } : [];
    });
  }
  return {
    check: checkRules,
    element: group(t("form.house_rules"), list, adder),
    read: () => ({ rules: readRules() }),
  };
}
