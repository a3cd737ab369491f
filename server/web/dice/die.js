// The face of a die.

import { svg } from "../core/dom.js";

/** Each face's pips, as places in a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face 0 for a die that has not been thrown */
export function dieFace(face) {
  const pips = (PIPS[face - 1] ?? []).map((place) =>
    svg("circle", {
      cx: 28 + 22 * (place % 3),
      cy: 28 + 22 * Math.floor(place / 3),
      r: face === 1 ? 12 : 8.5,
    }),
  );
  return svg(
    "svg",
    { class: face ? "die" : "die unthrown", viewBox: "0 0 100 100", "aria-hidden": "true" },
    pips,
  );
}
