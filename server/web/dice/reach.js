// Finds the scoring rules that can never apply.

import { t } from "../core/language.js";

/** The dice that a kind of rule takes, where that is fixed. @type {Record<string, number>} */
const DICE_NEEDED = {
  single: 1,
  triple: 3,
  three_or_more: 3,
  full_house: 5,
  three_pairs: 6,
  four_and_pair: 6,
  two_triples: 6,
};
const FACES = [1, 2, 3, 4, 5, 6];

/** @param {Scorer} scorer */
function diceNeeded({ rule, count, from, to }) {
  if (rule === "straight") return Number(to) - Number(from) + 1;
  return rule === "alike" ? Number(count) : (DICE_NEEDED[rule] ?? 1);
}

/** How many of a face can be thrown without a single or a set of them scoring. @param {Scorer[]} rules @param {number} face */
function mostIdle(rules, face) {
  const sets = rules.filter(
    (scorer) => ["alike", "triple", "three_or_more"].includes(scorer.rule) || scorer.face === face,
  );
  return Math.min(...sets.map(diceNeeded)) - 1;
}

/** Why a rule can never apply, if that is so. @param {Scorer} scorer @param {{ dice: number, rules: Scorer[] }} game */
export function whyIdle(scorer, { dice, rules }) {
  const count = diceNeeded(scorer);
  if (count > dice) return t("check.few_dice", { count, dice });
  const mostOfNothing = FACES.reduce((sum, face) => sum + mostIdle(rules, face), 0);
  if (scorer.rule === "nothing" && dice > mostOfNothing) return t("check.never_nothing");
}
