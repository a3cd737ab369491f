// Reads a dice game's events: the lines of the move list, and the table at any moment.

import { number, t } from "../core/language.js";
/** @import { Line } from "../room/lines.js" */

/** @param {Combination[]} combinations */
export const combinationsText = (combinations) =>
  combinations.map(({ dice, points }) => `${dice.join(" ")} = ${number(points)}`).join(", ");

/** @param {GameEvent} event @returns {Omit<Line, "seq"> | undefined} */
export function diceLine(event) {
  switch (event.type) {
    case "rolled":
      return {
        seat: event.seat,
        isPart: true,
        text: t("line.rolled", { dice: event.dice.join(" ") }),
      };
    case "kept":
      return {
        seat: event.seat,
        isPart: true,
        text: t("line.kept", { dice: combinationsText(event.combinations) }),
      };
    case "banked": {
      const { seat, points, total } = event;
      return { seat, points, total, text: t("line.banked") };
    }
    case "busted": {
      const { seat, points, total } = event;
      return { seat, total, text: points ? t("line.bust_losing", { points }) : t("line.bust") };
    }
  }
}

/**
 * The latest turn in `entries`. A view is bare between turns, and this still shows how one ended.
 * @param {Rules} rules
 * @param {Entry[]} entries
 */
export function lastTurn(rules, entries) {
  const fresh = () => ({
    seat: 0,
    dice: /** @type {number[]} */ ([]),
    aside: /** @type {number[]} */ ([]),
    points: 0,
    end: "",
  });
  let turn = fresh();
  for (const event of entries.flatMap((entry) => entry.events)) {
    if (event.type === "rolled") {
      if (turn.end || turn.seat !== event.seat) turn = fresh();
      if (event.dice.length === rules.dice) turn.aside = [];
      Object.assign(turn, { seat: event.seat, dice: event.dice });
    } else if (event.type === "kept") {
      turn.aside.push(...event.combinations.flatMap(({ dice }) => dice));
      Object.assign(turn, { points: turn.points + event.points, dice: [] });
    } else if (event.type === "banked" || event.type === "busted") {
      turn.end = event.type;
    }
  }
  return turn;
}
