// The dice game's table: the roll, the dice set aside, and what is at stake.

import { h, isGameKey, redraw, set, spoken } from "../core/dom.js";
import { t } from "../core/language.js";
import { dieFace } from "./die.js";
import { Hand } from "./hand.js";
import { newTurn, turnsOf } from "./history.js";
import { bustText, goalText, leaderIn, pastBusts, stakes } from "./stakes.js";
/** @import { Room } from "../room/room.js" */
/** @import { Turn } from "./history.js" */

const MOST_LARGE_DICE = 12;

/** @param {Room} room @param {Turn[]} turns @returns {Turn} */
function shownTurn({ view, step }, turns) {
  if (step !== null || view.turn === null || !view.dice.length) return turns.at(-1) ?? newTurn(0);
  return {
    ...newTurn(view.turn),
    dice: view.dice,
    aside: view.set_aside,
    points: view.turn_points,
  };
}

/** @param {Room} room */
export function diceTable(room) {
  const hand = new Hand(room, draw);
  const [banner, aside] = [h("p", { class: "stakes" }), h("div", { class: "aside" })];
  const roll = h("div", {
    class: room.rules.dice > MOST_LARGE_DICE ? "roll many" : "roll",
    role: "group",
    "aria-label": t("game.dice"),
    "--lines": Math.ceil(room.rules.dice / 3),
  });
  const [goal, recap] = [h("p", { class: "goal" }), h("div", { class: "recap" })];
  const felt = h("div", { class: "felt" }, goal, recap, banner, roll, aside);
  const element = h(
    "section",
    { class: "dice-table", "aria-label": t("room.table") },
    felt,
    hand.element,
  );

  /** @param {number[]} dice @param {boolean} mayPick */
  const drawRoll = (dice, mayPick) =>
    dice.map((face, place) => {
      const look = {
        class: "thrown",
        "--tilt": `${((face * 7 + place * 13) % 17) - 8}deg`,
        "--place": place,
      };
      return mayPick
        ? h(
            "button",
            {
              ...look,
              type: "button",
              "aria-label": t("dice.keep", { face }),
              onclick: () => hand.toggle(place),
            },
            dieFace(face),
          )
        : h("span", look, dieFace(face), face > 0 && spoken(`${face} `));
    });

  function draw() {
    const turns = turnsOf(room.rules, room.shownEntries);
    const [kept, turn] = [hand.draw(), shownTurn(room, turns)];
    const mayPick = room.isMyTurn && room.step === null && room.view.dice.length > 0;
    const [figure, caption] = stakes(room, turn, (mayPick && kept?.turn_points) || turn.points);
    redraw(banner, [figure, caption], () => [h("b", {}, figure), h("span", {}, caption)]);
    const isBanked = turn.end === "banked";
    const dice = isBanked
      ? turn.aside
      : turn.dice.length
        ? turn.dice
        : Array(room.rules.dice).fill(0);
    const hadFocus = roll.contains(document.activeElement);
    const isNew = redraw(roll, [dice, mayPick, turn.points, turn.seat], () =>
      drawRoll(dice, mayPick),
    );
    if (isNew && hadFocus) (roll.querySelector("button") ?? hand.roll).focus();
    roll
      .querySelectorAll("button")
      .forEach((die, place) => set(die, { "aria-pressed": String(hand.picked.has(place)) }));
    const setAside = isBanked ? [] : turn.aside;
    redraw(
      aside,
      setAside,
      () =>
        setAside.length > 0 && [
          h("span", {}, t("dice.aside"), spoken(` ${setAside.join(" ")}`)),
          ...setAside.map(dieFace),
        ],
    );
    felt.dataset.end = turn.end;
    const isNow = room.step === null && !room.view.result;
    goal.textContent = isNow ? goalText(room) : "";
    goal.classList.toggle("last-round", Boolean(leaderIn(room.view, null)));
    const busts =
      room.step !== null || mayPick ? [] : pastBusts(room, turns).map((one) => bustText(room, one));
    redraw(recap, busts, () => busts.map((text) => h("p", {}, text)));
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (isGameKey(event) && !event.repeat && room.mayMove && room.step === null)
      hand.press(event.key.toLowerCase());
  }
  document.addEventListener("keydown", press, { signal: room.signal });
  room.onChange(draw);
  return element;
}
