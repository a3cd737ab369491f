// The tiles that the viewer has not seen: those in the bag and on other racks.

import { panel } from "../core/controls.js";
import { h, redraw, silent, spoken } from "../core/dom.js";
import { t } from "../core/language.js";
import { BLANK, EMPTY, onRack, plain, splitTiles } from "./tiles.js";
/** @import { Room } from "../room/room.js" */

/** @param {Room} room */
export function unseenPanel(room) {
  const body = h("div");
  const element = panel(t("unseen.title"), true, body);
  room.onChange(() => {
    element.hidden = room.step !== null;
    const { board, rack = "", bag } = room.view;
    redraw(body, [board, rack, bag], () => {
      const left = { ...room.rules.counts };
      for (const tile of splitTiles(board.join("") + rack))
        if (tile !== EMPTY) left[onRack(tile)]--;
      const order = (/** @type {string} */ tile) => (tile === BLANK ? 1 : 0);
      const kinds = Object.keys(left)
        .filter((tile) => room.rules.counts[tile])
        .sort((a, b) => order(a) - order(b) || plain(a).localeCompare(plain(b)));
      const items = kinds.map((tile) =>
        h(
          "li",
          { class: !left[tile] && "gone" },
          silent(h("b", {}, plain(tile)), left[tile]),
          spoken(`${tile === BLANK ? t("tile.blank") : plain(tile)}: ${left[tile]}`),
        ),
      );
      const total = kinds.reduce((sum, tile) => sum + left[tile], 0);
      return [
        h("p", { class: "muted" }, t("unseen.count", { count: total, bag })),
        h("ul", { class: "unseen" }, items),
      ];
    });
  });
  return element;
}
