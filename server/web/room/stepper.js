// Steps back and forth through the game.

import { button, enable, iconButton } from "../core/controls.js";
import { h, set } from "../core/dom.js";
import { t } from "../core/language.js";
import { announce } from "../core/notices.js";
import { isMove, speechOf } from "./lines.js";
/** @import { Room } from "./room.js" */

/** @param {Room} room */
export function stepper(room) {
  /** @type {Entry[]} */
  let moves = [];
  let position = 0;
  /** @param {number} wanted how many moves to show */
  function show(wanted) {
    const move = moves[wanted - 1];
    const isPresent = wanted >= moves.length && room.view.status !== "finished";
    room.stepTo(isPresent ? null : (move?.seq ?? 0));
    announce(move ? speechOf(room, move.events) : t("speech.start"));
  }
  const backward = [
    iconButton("first", t("step.first"), () => show(0)),
    iconButton("back", t("step.back"), () => show(position - 1)),
  ];
  const forward = [
    iconButton("next", t("step.next"), () => show(position + 1)),
    iconButton("last", t("step.last"), () => show(moves.length)),
  ];
  const slider = h("input", { type: "range", min: 0, "aria-label": t("step.move") });
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  const place = h("span", { class: "place" });
  const live = button(t("step.live"), () => room.stepTo(null), { class: "button primary" });
  const element = h(
    "div",
    { class: "stepper", role: "group", "aria-label": t("step.title") },
    backward,
    slider,
    forward,
    place,
    live,
  );
  room.onChange(() => {
    const { step, view } = room;
    element.hidden = step === null && view.status !== "finished";
    if (element.hidden) return;
    moves = room.entries.filter((entry) => isMove(room, entry));
    position = moves.filter(({ seq }) => step === null || seq <= step).length;
    set(slider, { max: moves.length }).valueAsNumber = position;
    place.textContent = `${position} / ${moves.length}`;
    live.hidden = view.status === "finished";
    for (const control of backward) enable(control, position > 0);
    for (const control of forward) enable(control, position < moves.length);
  });
  return element;
}
