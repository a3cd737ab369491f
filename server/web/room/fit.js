// Tells the styles how much of the screen's height is taken, so that the table can have the rest.

import { set } from "../core/dom.js";

/** Keeps `--taken` at the height of all above the table and of the hand below it. @param {HTMLElement} room @param {AbortSignal} signal */
export function fitTable(room, signal) {
  const [standing, hand] = [".standing", ".hand, .dice-hand"].map(
    (part) => /** @type {HTMLElement} */ (room.querySelector(part)),
  );
  const observer = new ResizeObserver(() => {
    const taken = standing.getBoundingClientRect().bottom + scrollY + hand.offsetHeight;
    set(room, { "--taken": `${Math.ceil(taken)}px` });
  });
  for (const part of [standing, hand]) observer.observe(part);
  signal.addEventListener("abort", () => observer.disconnect());
}
