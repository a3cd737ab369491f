// The load on a peer: `node load.js PEER URL` takes the orders of ../cost/load.rs, one a line.

import { subscribe } from "node:diagnostics_channel";
import { createInterface } from "node:readline";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Table } from "./table.js";

/** @import { Socket } from "node:net" */
/** @import { Tile } from "./rules.js" */

/** Only a server that has lost something takes this long over one order. */
const PATIENCE_MS = 120_000;
/** How many connections or rooms are being set up at a time. */
const AT_ONCE = 32;

const [peer, url] = process.argv.slice(2);
/** @type {{ connect: import("./table.js").Connect }} */
const { connect } = await import(`./${peer}/client.js`);
const makeRoom = connect(url);

/** @type {Tile[][][]} */
let scripts = [];
/** @type {Table[]} */
let tables = [];
/** @type {Set<Socket>} */
const sockets = new Set();

subscribe("net.client.socket", (message) => {
  const { socket } = /** @type {{ socket: Socket }} */ (message);
  sockets.add(socket.once("close", () => sockets.delete(socket)));
});

/** @param {Socket[]} counted */
const bytesOf = (counted) =>
  counted.reduce((sum, socket) => sum + socket.bytesRead + socket.bytesWritten, 0);

/**
 * @param {number} count
 * @param {(index: number) => Promise<void>} job
 */
async function setUp(count, job) {
  let next = 0;
  const work = async () => {
    while (next < count) await job(next++);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

/**
 * Makes a move due in each room in rotation. It polls, since a timer is a millisecond out.
 * @param {number} moves
 * @param {number} rate
 * @param {number[]} millis
 */
async function playAtRate(moves, rate, millis) {
  const start = performance.now();
  const turns = tables.map(() => Promise.resolve());
  for (let index = 0; index < moves * tables.length; index++) {
    const due = start + ((index + 1) * 1000) / rate;
    while (performance.now() < due) await nextTurn();
    const room = index % tables.length;
    turns[room] = turns[room].then(async () => void millis.push(await tables[room].step(due)));
  }
  await Promise.all(turns);
}

/**
 * @param {number} moves
 * @param {number[]} millis
 */
async function playAtOnce(moves, millis) {
  const play = async (/** @type {Table} */ table) => {
    for (let move = 0; move < moves; move++) millis.push(await table.step(performance.now()));
  };
  await Promise.all(tables.map(play));
}

const orders = {
  /** @param {{ scripts: { tiles: { row: number, col: number, tile: string }[] }[][] }} order */
  learn(order) {
    scripts = order.scripts.map((steps) =>
      steps.map(({ tiles }) =>
        tiles.map(({ row, col, tile }) => ({ row: row - 1, col: col - 1, letter: tile.toUpperCase() })),
      ),
    );
  },

  /** @param {{ rooms: number }} order */
  async open({ rooms }) {
    await Promise.all(tables.map((table) => table.close()));
    tables = [];
    await setUp(rooms, async (index) => {
      tables[index] = new Table(makeRoom, scripts[index % scripts.length]);
      await tables[index].add(0);
      await tables[index].add(1);
    });
  },

  /** @param {{ watchers: number }} order */
  watch: ({ watchers }) =>
    setUp(watchers * tables.length, (index) => tables[index % tables.length].add(null)),

  /** @param {{ moves: number, rate: number | null }} order */
  async play({ moves, rate }) {
    /** @type {number[]} */
    const millis = [];
    const counted = [...sockets];
    const before = bytesOf(counted);
    await (rate === null ? playAtOnce(moves, millis) : playAtRate(moves, rate, millis));
    return { millis, bytes: bytesOf(counted) - before };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const order = JSON.parse(line);
  const timer = setTimeout(() => {
    throw new Error(`an answer or an update never came during \`${order.type}\``);
  }, PATIENCE_MS);
  const answer = await orders[/** @type {keyof orders} */ (order.type)](order);
  clearTimeout(timer);
  console.log(JSON.stringify(answer ?? null));
}
process.exit();
