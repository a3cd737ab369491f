// Drags tiles with a mouse, a pen or a finger.

import { h, set } from "../core/dom.js";
/** @import { Board } from "./board.js" */

/** A pointer that moves less than this is tapping. */
const TAP_PIXELS = 7;

/**
 * Chromium takes a quick drag for a fling even where nothing may scroll, and then spends the next
 * tap on stopping it. A cancelled touch starts no fling.
 * @param {HTMLElement} area where drags begin
 */
export function preventFlings(area) {
  /** @param {Event} event */
  const cancel = (event) => document.querySelector(".ghost") && event.preventDefault();
  area.addEventListener("touchmove", cancel, { passive: false });
}

/**
 * Follows the pointer that went down on `tile`, and says what the tile was dropped on.
 * @param {PointerEvent} down
 * @param {Element} tile
 * @param {Board} board
 * @param {(square: Square | undefined, target: Element | null) => void} drop
 */
export function drag(down, tile, board, drop) {
  const ghost = h("div", { class: "ghost" }, tile.cloneNode(true));
  const listening = new AbortController();
  /** @type {Element | null | undefined} */
  let hovered;
  /** @param {PointerEvent} event */
  const under = (event) => document.elementFromPoint(event.clientX, event.clientY);

  /** @param {PointerEvent} event */
  function move(event) {
    if (
      !ghost.isConnected &&
      Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < TAP_PIXELS
    )
      return;
    if (!ghost.isConnected) document.body.append(ghost);
    tile.classList.add("lifted");
    set(ghost, { "--x": `${event.clientX}px`, "--y": `${event.clientY}px` });
    hovered?.classList.remove("target");
    const square = board.squareAt(under(event), event);
    hovered = square && board.cellAt(square);
    hovered?.classList.add("target");
  }

  /** @param {PointerEvent} event */
  function end(event) {
    listening.abort();
    if (!ghost.isConnected) return;
    ghost.remove();
    tile.classList.remove("lifted");
    hovered?.classList.remove("target");
    // A mouse follows a drag with a click, which would be taken for a tap.
    const swallow = (/** @type {Event} */ click) => click.stopPropagation();
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
    if (event.type === "pointerup") drop(board.squareAt(under(event), event), under(event));
  }

  for (const [type, handle] of /** @type {const} */ ([
    ["pointermove", move],
    ["pointerup", end],
    ["pointercancel", end],
  ])) {
    addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), {
      signal: listening.signal,
    });
  }
}
