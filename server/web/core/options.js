// The options of both games in plain words, for the form and for a room's list of rules.

import { title } from "./text.js";

/**
 * `kind` is `choice` where there are `choices`, or where the catalog's `list` gives them.
 * @typedef {object} Option
 * @property {string} name
 * @property {string} label
 * @property {"choice" | "number" | "flag" | "several"} kind
 * @property {Record<string, string>} [choices]
 * @property {"tile_sets" | "lexicons"} [list]
 */

/** @type {Record<string, Option[]>} */
export const OPTIONS = {
  words: [
    { name: "tiles", label: "Tiles", kind: "choice", list: "tile_sets" },
    {
      name: "lexicon",
      label: "Word list",
      kind: "choice",
      list: "lexicons",
      choices: { "": "Any word goes" },
    },
    {
      name: "challenge",
      label: "A bad word",
      kind: "choice",
      choices: {
        void: "Is refused at once",
        single: "Free challenge",
        double: "Wrong challenge loses a turn",
        five_point: "Wrong challenge gives 5 points",
        ten_point: "Wrong challenge gives 10 points",
        triple: "Whoever is wrong loses",
      },
    },
    {
      name: "on_illegal",
      label: "A move that does not fit",
      kind: "choice",
      choices: { refuse: "Is refused", retire: "Retires the player" },
    },
    {
      name: "ending",
      label: "The game ends",
      kind: "choice",
      choices: { classic: "When someone goes out", last_out: "When all have retired" },
    },
    {
      name: "draw",
      label: "Equal chance for",
      kind: "choice",
      choices: { bag: "Each tile", by_letter: "Each letter" },
    },
    {
      name: "premiums_count",
      label: "Premiums count",
      kind: "choice",
      choices: { once: "Once", always: "Every time" },
    },
    { name: "bingo", label: "Bonus for all seven tiles", kind: "number" },
    {
      name: "directions",
      label: "Words run",
      kind: "several",
      choices: { right: "Right", down: "Down", up: "Up" },
    },
    { name: "connected", label: "Words must connect", kind: "flag" },
    { name: "cross_words", label: "Cross words score", kind: "flag" },
  ],
  dice: [
    { name: "dice", label: "Dice", kind: "number" },
    { name: "target", label: "Target score", kind: "number" },
    { name: "opening", label: "Least first bank", kind: "number" },
    { name: "minimum", label: "Least bank", kind: "number" },
    { name: "bust_penalty", label: "Third bust in a row costs", kind: "number" },
    {
      name: "combine",
      label: "Combinations",
      kind: "choice",
      choices: { best: "The best split", greedy: "The biggest first" },
    },
    { name: "last_round", label: "A last round for the others", kind: "flag" },
  ],
};

/** @param {Option} option @param {unknown} value @returns {string} */
export function valueText(option, value) {
  if (Array.isArray(value)) return value.map((item) => valueText(option, item)).join(", ");
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "number") return value.toLocaleString("en");
  const name = String(value ?? "");
  return option.choices && Object.hasOwn(option.choices, name) ? option.choices[name] : title(name);
}
