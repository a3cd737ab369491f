// The load's way into a boardgame.io match.

import { createRequire } from "node:module";
import { SEATS } from "../rules.js";
import { game } from "./game.js";

const require = createRequire(import.meta.url);
/** @type {typeof import("boardgame.io/client")} */
const { Client, LobbyClient } = require("boardgame.io/client");
/** @type {typeof import("boardgame.io/multiplayer")} */
const { SocketIO } = require("boardgame.io/multiplayer");

/** A WebSocket of its own for each client, without the costlier polling that would come first. */
const socketOpts = { transports: ["websocket"], forceNew: true, reconnection: false };

/** @type {import("../table.js").Connect} */
export function connect(server) {
  const lobby = new LobbyClient({ server });
  const multiplayer = SocketIO({ server, socketOpts });

  /**
   * @param {string} matchID
   * @param {number} seat
   */
  async function sit(matchID, seat) {
    const player = { playerID: String(seat), playerName: "player" };
    const { playerID, playerCredentials } = await lobby.joinMatch("words", matchID, player);
    return { playerID, credentials: playerCredentials };
  }

  return (bag) => {
    const match = lobby.createMatch("words", { numPlayers: SEATS, setupData: { bag } });
    return async (seat, onView) => {
      const { matchID } = await match;
      const player = seat === null ? {} : await sit(matchID, seat);
      const client = Client({ game, multiplayer, matchID, debug: false, ...player });
      client.subscribe((state) => {
        if (!state) return;
        const { moves, scores, racks } = state.G;
        onView({ moves, scores, racks: racks.filter(Boolean).length });
      });
      client.start();
      return { place: (tiles) => client.moves.place(tiles), leave: () => client.stop() };
    };
  };
}
