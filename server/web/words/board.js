// Draws the board, as a grid that a keyboard and a screen reader can walk.

import { h, redraw, set, silent } from "../core/dom.js";
import { t } from "../core/language.js";
import {
  EMPTY,
  PREMIUMS,
  centreOf,
  columnName,
  isSameSquare,
  premiumMark,
  premiumName,
  squareName,
  tileFace,
  tileName,
} from "./tiles.js";

/** A board with a longer side than this scrolls on most screens. */
const LONGEST_SMALL_SIDE = 21;
const ARROWS = { right: "→", down: "↓", up: "↑" };

/**
 * @typedef {object} Scene
 * @property {string[][]} board
 * @property {Square[]} last the tiles of the last move
 * @property {LaidTile[]} laid tiles not yet played
 * @property {(Square & { direction: Direction }) | null} cursor
 * @property {(Square & { points: number }) | null} score a bubble on one square
 */

/** The square that an element lies in. @param {Element | null} element @returns {Square | undefined} */
export function squareOf(element) {
  const cell = element?.closest(".cell");
  return cell instanceof HTMLElement
    ? { row: Number(cell.dataset.row), col: Number(cell.dataset.col) }
    : undefined;
}

export class Board {
  /** The square that was last brought into view for being news. */
  #centred = "";

  /** @param {Rules} rules */
  constructor(rules) {
    this.rules = rules;
    const { rows, cols } = rules;
    this.centre = centreOf(rules);
    /** The one square that the Tab key stops at. */
    this.focused = this.centre;
    this.cells = rules.premiums.map((line, y) =>
      [...line].map((kind, x) =>
        h("div", {
          role: "gridcell",
          class: `cell ${PREMIUMS[kind]?.style ?? ""}`,
          tabindex: -1,
          "data-row": y + 1,
          "data-col": x + 1,
        }),
      ),
    );
    this.cellAt(this.centre).tabIndex = 0;
    const lines = this.cells.map((cells) => h("div", { role: "row" }, cells));
    this.grid = h("div", { role: "grid", class: "grid", "aria-label": t("board.name") }, lines);
    const letters = set(silent(this.cells[0].map((_, x) => h("i", {}, columnName(x + 1)))), {
      class: "letters",
    });
    const numbers = set(silent(this.cells.map((_, y) => h("i", {}, y + 1))), { class: "numbers" });
    const frame = h("div", { class: "board" }, letters, numbers, this.grid);
    this.element = h("div", { class: "board-window", "--rows": rows, "--cols": cols }, frame);
    this.element.classList.toggle("large", Math.max(rows, cols) > LONGEST_SMALL_SIDE);
  }

  /** @param {Square} square */
  cellAt({ row, col }) {
    return this.cells[row - 1]?.[col - 1];
  }

  /** @param {Square} square */
  focus(square) {
    if (!this.cellAt(square)) return;
    this.cellAt(this.focused).tabIndex = -1;
    this.focused = square;
    set(this.cellAt(square), { tabindex: 0 }).focus();
  }

  /** Doubles the squares for fingers, or fits the board again. Gives whether it is enlarged. */
  toggleZoom() {
    const isZoomed = this.element.classList.toggle("zoomed");
    this.#centreOn(this.focused);
    return isZoomed;
  }

  /** Scrolls a board that does not fit, and never the page. @param {Square} square */
  #centreOn(square) {
    const [cell, frame] = [this.cellAt(square), this.element].map((part) =>
      part.getBoundingClientRect(),
    );
    this.element.scrollBy(cell.x - frame.x - frame.width / 2, cell.y - frame.y - frame.height / 2);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const news = scene.last[Math.floor(scene.last.length / 2)] ?? this.centre;
    if (squareName(news) !== this.#centred && !scene.laid.length) {
      requestAnimationFrame(() => this.#centreOn(news));
      this.#centred = squareName(news);
    }
    this.cells.forEach((cells, y) =>
      cells.forEach((_, x) => this.#drawCell({ row: y + 1, col: x + 1 }, scene)),
    );
  }

  /** @param {Square} square @param {Scene} scene */
  #drawCell(square, { board, last, laid, cursor, score }) {
    const isHere = (/** @type {Square} */ other) => isSameSquare(square, other);
    const fresh = laid.find(isHere)?.tile;
    const tile = fresh ?? board[square.row - 1][square.col - 1];
    const style = fresh ? "fresh" : last.some(isHere) ? "last" : "";
    const direction = cursor && isHere(cursor) && cursor.direction;
    const points = score && isHere(score) && String(score.points);
    const cell = this.cellAt(square);
    redraw(cell, [tile, style, direction, points], () => {
      const premium = PREMIUMS[this.rules.premiums[square.row - 1][square.col - 1]];
      const isStart = this.rules.connected && isHere(this.centre);
      const about =
        tile === EMPTY
          ? [
              isStart && t("board.centre"),
              premium ? premiumName(premium) : t("board.empty"),
              direction && t("board.typing", { direction: t(`direction.${direction}`) }),
            ]
          : [
              tileName(tile, this.rules.values),
              fresh && t("board.fresh"),
              style === "last" && t("board.last"),
            ];
      set(cell, { "aria-label": [squareName(square), ...about].filter(Boolean).join(", ") });
      if (tile !== EMPTY)
        return [
          tileFace(tile, this.rules.values, style),
          points && set(silent(points), { class: "bubble" }),
        ];
      if (direction) return set(silent(ARROWS[direction]), { class: "cursor" });
      return isStart
        ? set(silent("★"), { class: "star" })
        : premium && silent(premiumMark(premium));
    });
  }
}
