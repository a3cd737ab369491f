// The kinds of scoring rule in plain words, and a room's scoring card.

import { panel } from "../core/controls.js";
import { number, title } from "../core/text.js";
import { facts } from "../room/about.js";
/** @import { Room } from "../room/room.js" */

/** Each kind's name, and its fields with the values that a new rule starts from. @type {Record<string, { name: string, fields: Options }>} */
export const SCORERS = {
  single: { name: "A single die", fields: { face: 1, points: 100 } },
  triple: { name: "Three alike", fields: { ones: 1000 } },
  three_or_more: { name: "Three or more alike", fields: { ones: 1000, growth: "double" } },
  alike: { name: "So many alike", fields: { count: 4, points: 1000 } },
  straight: { name: "A straight", fields: { from: 1, to: 6, points: 1500 } },
  full_house: { name: "Full house", fields: { points: 1500 } },
  three_pairs: { name: "Three pairs", fields: { points: 1500 } },
  four_and_pair: { name: "Four and a pair", fields: { points: 1500 } },
  two_triples: { name: "Two triples", fields: { points: 2500 } },
  nothing: { name: "A full roll of nothing", fields: { points: 500 } },
};

/** @param {Scorer} scorer @returns {string[][]} */
function cardRows({ rule, points, ones, growth, face, count, from, to }) {
  if (ones !== undefined) {
    const further = growth
      ? [["Each die more", growth === "add" ? "adds as much" : "doubles it"]]
      : [];
    return [["Three 1s", number(Number(ones))], ["Three alike", "100 × the face"], ...further];
  }
  /** @type {Record<string, string>} */
  const names = {
    single: `Each ${face}`,
    alike: `${count} alike`,
    straight: `Straight ${from} to ${to}`,
  };
  return [[names[rule] ?? SCORERS[rule]?.name ?? title(rule), number(Number(points))]];
}

/** @param {Room} room */
export const scoringPanel = ({ rules }) =>
  panel("Scoring", true, facts(rules.rules.flatMap(cardRows)));
