// The word-placing game that both peers host: a board, private racks and scores.

/** @typedef {{ row: number, col: number, letter: string }} Tile */

export const SIZE = 15;
export const RACK = 7;
export const SEATS = 2;
/** The points of A to Z. */
const VALUES = [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10];
const A = "A".charCodeAt(0);

/** @param {Tile[]} tiles */
export function pointsOf(tiles) {
  return tiles.reduce((sum, { letter }) => sum + VALUES[letter.charCodeAt(0) - A], 0);
}

/** @param {number} index */
const isOnBoard = (index) => Number.isInteger(index) && index >= 0 && index < SIZE;

/**
 * What is left of the rack, or null if the tiles are not on it or not on free squares of one line.
 * @param {Tile[]} tiles
 * @param {string} rack
 * @param {(tile: Tile) => boolean} isFree
 */
export function rackAfter(tiles, rack, isFree) {
  const [first] = tiles;
  const isInLine =
    tiles.every(({ row }) => row === first.row) || tiles.every(({ col }) => col === first.col);
  if (!first || !isInLine) return null;
  for (const tile of tiles) {
    const fits = isOnBoard(tile.row) && isOnBoard(tile.col) && isFree(tile);
    if (!fits || !rack.includes(tile.letter)) return null;
    rack = rack.replace(tile.letter, "");
  }
  return rack;
}

/**
 * The order of draws that lets two players make these moves in turn.
 * @param {Tile[][]} moves
 */
export function bagFor(moves) {
  const needs = [0, 1].map((seat) => {
    const own = moves.filter((_, index) => index % SEATS === seat).flat();
    return [...own.map(({ letter }) => letter), ..."E".repeat(RACK)];
  });
  const racks = needs.map((letters) => letters.splice(0, RACK));
  const refills = moves.map((tiles, index) => needs[index % SEATS].splice(0, tiles.length));
  return [...racks, ...refills].flat().join("");
}
