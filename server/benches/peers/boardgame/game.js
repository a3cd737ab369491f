// The game as boardgame.io defines one, for its server and its clients.

import { createRequire } from "node:module";
import { RACK, SIZE, pointsOf, rackAfter } from "../rules.js";

/** @type {typeof import("boardgame.io/core")} */
const { INVALID_MOVE } = createRequire(import.meta.url)("boardgame.io/core");

/**
 * @typedef {object} State
 * @property {string[]} board One string a row.
 * @property {number[]} scores
 * @property {number} moves
 * @property {string[]} racks Empty where the viewer may not see one.
 * @property {string} [bag] Only the server has it.
 */

/** @type {import("boardgame.io").Game<State>} */
export const game = {
  name: "words",
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },

  setup: (_, { bag }) => ({
    board: Array(SIZE).fill(".".repeat(SIZE)),
    scores: [0, 0],
    moves: 0,
    racks: [bag.slice(0, RACK), bag.slice(RACK, 2 * RACK)],
    bag: bag.slice(2 * RACK),
  }),

  playerView: ({ G, playerID }) => ({
    ...G,
    racks: G.racks.map((rack, seat) => (String(seat) === playerID ? rack : "")),
    bag: undefined,
  }),

  moves: {
    place: {
      // It draws from the bag, which a client cannot see.
      client: false,
      move({ G, playerID }, /** @type {import("../rules.js").Tile[]} */ tiles) {
        const seat = Number(playerID);
        const { board, bag = "" } = G;
        const rest = rackAfter(tiles, G.racks[seat], ({ row, col }) => board[row][col] === ".");
        if (rest === null) return INVALID_MOVE;
        for (const { row, col, letter } of tiles) {
          board[row] = board[row].slice(0, col) + letter + board[row].slice(col + 1);
        }
        G.scores[seat] += pointsOf(tiles);
        G.racks[seat] = rest + bag.slice(0, tiles.length);
        G.bag = bag.slice(tiles.length);
        G.moves++;
      },
    },
  },
};
