// Tile text, the names of squares, and the face of a tile.

import { h } from "../core/dom.js";

export const BLANK = "?";
export const EMPTY = ".";

/** @type {Record<string, { mark: string, name: string, style: string }>} */
export const PREMIUMS = {
  l: { mark: "2L", name: "double letter", style: "double-letter" },
  L: { mark: "3L", name: "triple letter", style: "triple-letter" },
  p: { mark: "2W", name: "double word", style: "double-word" },
  P: { mark: "3W", name: "triple word", style: "triple-word" },
};

/** @param {string} text @returns {string[]} */
export const splitTiles = (text) => text.match(/\[[^\]]+\]|./gu) ?? [];

/** Whether a tile on the board is a blank, which is written in lower case. @param {string} tile */
export const isBlank = (tile) => tile !== tile.toUpperCase();

/** What a tile on the board was on the rack. @param {string} tile */
export const onRack = (tile) => (isBlank(tile) ? BLANK : tile);

/** @param {string} text in tile text */
export const plain = (text) => text.replace(/[[\]]/g, "");

/** A, B, … Z, AA, AB, … @param {number} col @returns {string} */
export const columnName = (col) =>
  col ? columnName(Math.floor((col - 1) / 26)) + String.fromCharCode(65 + ((col - 1) % 26)) : "";

/** @param {Square} square */
export const squareName = ({ row, col }) => columnName(col) + row;

/** @param {Square} a @param {Square} b */
export const isSameSquare = (a, b) => a.row === b.row && a.col === b.col;

/** How a screen reader says a tile. @param {string} tile @param {Rules["values"]} values */
export function tileName(tile, values) {
  if (tile === BLANK) return "blank";
  return isBlank(tile)
    ? `blank as ${plain(tile).toUpperCase()}`
    : `${plain(tile)}, worth ${values[tile]}`;
}

/** @param {string} tile @param {Rules["values"]} values @param {string} style further classes */
export function tileFace(tile, values, style = "") {
  const letter = tile === BLANK ? "" : plain(tile).toUpperCase();
  const isWild = onRack(tile) === BLANK;
  const classes = ["tile", style, isWild ? "blank" : "", [...letter].length > 1 ? "long" : ""];
  const value = !isWild && h("small", {}, values[tile]);
  return h("span", { class: classes.join(" "), "aria-hidden": "true" }, h("b", {}, letter), value);
}
