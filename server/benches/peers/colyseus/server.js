// The game as a Colyseus room, with each rack in its owner's view alone.

import { createServer } from "node:http";
import { Room, Server } from "@colyseus/core";
import { StateView, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { RACK, SEATS, SIZE, pointsOf, rackAfter } from "../rules.js";
import { HOST, attend } from "../serving.js";

/** @import { Client } from "@colyseus/core" */
/** @import { Tile } from "../rules.js" */

/** As often as Tauler pings. The default is every 3 s. */
const PING_MS = 15_000;

const Player = schema({ score: t.uint16(), rack: t.string().view() }, "Player");
const State = schema(
  { board: t.map("string"), players: t.array(Player), moves: t.uint16(), bag: t.uint8() },
  "State",
);

/** @param {Tile} tile */
const squareOf = ({ row, col }) => String(row * SIZE + col);

class WordRoom extends Room {
  state = new State({ moves: 0, bag: 0 });
  bag = "";

  /** @param {{ bag: string }} options */
  onCreate({ bag }) {
    // Patching on each move spares a turn-based game the default timer's 50 ms and its CPU time.
    this.patchRate = null;
    this.bag = bag;
    this.onMessage("place", (client, tiles) => this.place(client, tiles));
  }

  /**
   * @param {Client} client
   * @param {{ sit: boolean }} options
   */
  onJoin(client, { sit }) {
    const { players } = this.state;
    if (!sit || players.length === SEATS) return;
    const player = new Player({ score: 0, rack: this.draw(RACK) });
    client.userData = { seat: players.length };
    players.push(player);
    client.view = new StateView();
    client.view.add(player);
    this.broadcastPatch();
  }

  /** @param {number} count */
  draw(count) {
    const drawn = this.bag.slice(0, count);
    this.bag = this.bag.slice(count);
    this.state.bag = this.bag.length;
    return drawn;
  }

  /**
   * @param {Client} client
   * @param {Tile[]} tiles
   */
  place(client, tiles) {
    const { board, players, moves } = this.state;
    if (client.userData?.seat !== moves % SEATS) return client.send("refused", "not your turn");
    const player = players[moves % SEATS];
    const rest = rackAfter(tiles, player.rack, (tile) => !board.has(squareOf(tile)));
    if (rest === null) return client.send("refused", "those tiles cannot go there");
    for (const tile of tiles) board.set(squareOf(tile), tile.letter);
    player.score += pointsOf(tiles);
    player.rack = rest + this.draw(tiles.length);
    this.state.moves++;
    this.broadcastPatch();
  }
}

const http = createServer();
const transport = new WebSocketTransport({ server: http, pingInterval: PING_MS });
const server = new Server({ transport, greet: false });
server.define("words", WordRoom);
await server.listen(0, HOST);
await attend(http);
