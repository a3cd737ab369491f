// The clients of one room, and the checks on what they receive.

import { SEATS, bagFor, pointsOf } from "./rules.js";

/** @import { Tile } from "./rules.js" */
/** @typedef {{ moves: number, scores: number[], racks: number }} View `racks` counts those seen. */
/** @typedef {{ place(tiles: Tile[]): void, leave(): unknown }} Connection */
/** @typedef {(seat: number | null, onView: (view: View) => void) => Promise<Connection>} Enter */
/** @typedef {(url: string) => (bag: string) => Enter} Connect From a server to a room's door. */

export class Table {
  /** @type {Connection[]} The players come first. */
  #connections = [];
  #played = 0;
  #scores = [0, 0];
  #waiting = 0;
  #lastWatcherAt = 0;
  #onDelivered = () => {};
  #script;
  #enter;

  /**
   * @param {ReturnType<Connect>} makeRoom
   * @param {Tile[][]} script
   */
  constructor(makeRoom, script) {
    this.#script = script;
    this.#enter = makeRoom(bagFor(script));
  }

  /**
   * Adds a player, or with null a watcher, and waits for its first view.
   * @param {number | null} seat
   */
  async add(seat) {
    /** @type {(value?: unknown) => void} */
    let onArrival;
    const arrival = new Promise((resolve) => (onArrival = resolve));
    let seen = this.#played;
    const connection = await this.#enter(seat, (view) => {
      onArrival();
      if (view.moves === seen) return;
      this.#receive(view, ++seen, seat);
    });
    await arrival;
    this.#connections.push(connection);
  }

  /**
   * @param {View} view
   * @param {number} moves
   * @param {number | null} seat
   */
  #receive(view, moves, seat) {
    const isRight =
      view.moves === moves &&
      view.racks === (seat === null ? 0 : 1) &&
      this.#scores.every((score, index) => view.scores[index] === score);
    if (!isRight) throw new Error(`move ${moves} showed seat ${seat} ${JSON.stringify(view)}`);
    if (seat === null) this.#lastWatcherAt = performance.now();
    if (--this.#waiting === 0) this.#onDelivered();
  }

  /**
   * Plays the next move, and gives the milliseconds until its last watcher had it.
   * @param {number} due
   * @returns {Promise<number>}
   */
  step(due) {
    const seat = this.#played % SEATS;
    const tiles = this.#script[this.#played++];
    this.#scores[seat] += pointsOf(tiles);
    this.#waiting = this.#connections.length;
    return new Promise((resolve) => {
      this.#onDelivered = () => resolve((this.#lastWatcherAt || performance.now()) - due);
      this.#connections[seat].place(tiles);
    });
  }

  async close() {
    await Promise.all(this.#connections.map((connection) => connection.leave()));
  }
}
