// The dice game's table: the roll, the dice set aside, and what is at stake.

import { h, isGameKey, redraw, set, spoken } from "../core/dom.js";
import { number, t } from "../core/language.js";
import { signed } from "../core/text.js";
import { dieFace } from "./die.js";
import { Hand } from "./hand.js";
import { lastTurn } from "./history.js";
/** @import { Room } from "../room/room.js" */

const MOST_LARGE_DICE = 12;

/** @param {Room} room */
function shownTurn(room) {
  const { view, step } = room;
  const isLive = step === null && view.turn !== null && view.dice.length > 0;
  if (!isLive) return lastTurn(room.rules, room.shownEntries);
  return {
    seat: view.turn ?? 0,
    dice: view.dice,
    aside: view.set_aside,
    points: view.turn_points,
    end: "",
  };
}

/** @param {Room} room @param {ReturnType<typeof lastTurn>} turn @param {number} points */
function stakes(room, { seat, dice, end }, points) {
  const [isMine, name] = [seat === room.seat, room.nameOf(seat)];
  if (end === "busted")
    return [
      t("stakes.bust"),
      points
        ? t(isMine ? "stakes.you_lost" : "stakes.lost", { name, points })
        : t(isMine ? "stakes.you_nothing" : "stakes.nothing", { name }),
    ];
  if (end === "banked")
    return [signed(points), t(isMine ? "stakes.you_banked" : "stakes.banked", { name })];
  return dice.length
    ? [number(points), t(isMine ? "stakes.you_turn" : "stakes.turn", { name })]
    : [number(room.rules.target), t("stakes.target")];
}

/** @param {Room} room */
export function diceTable(room) {
  const hand = new Hand(room, draw);
  const [banner, aside] = [h("p", { class: "stakes" }), h("div", { class: "aside" })];
  const roll = h("div", {
    class: room.rules.dice > MOST_LARGE_DICE ? "roll many" : "roll",
    role: "group",
    "aria-label": t("game.dice"),
  });
  const lastRound = h("p", { class: "last-round" }, t("dice.last_round"));
  const felt = h("div", { class: "felt" }, lastRound, banner, roll, aside);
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
    const [kept, turn] = [hand.draw(), shownTurn(room)];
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
    lastRound.hidden = room.view.reached_target === undefined || room.view.status !== "playing";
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
