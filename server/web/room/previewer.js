// Asks the server what a move would score, once for each move and view.

/** @import { Refusal } from "../core/refusals.js" */
/** @import { Room } from "./room.js" */

/** @template T */
export class Previewer {
  #asked = "";
  /** @type {T | Refusal | undefined} */
  #outcome;

  /** @param {Room} room @param {() => void} answered */
  constructor(room, answered) {
    this.room = room;
    this.answered = answered;
  }

  /** The outcome of `request`, or nothing until the server has answered. @param {Move | null} request */
  of(request) {
    const key = JSON.stringify([this.room.seq, request]);
    if (key !== this.#asked) {
      [this.#asked, this.#outcome] = [key, undefined];
      if (request) this.#ask(request, key);
    }
    return this.#outcome;
  }

  /** @param {Move} request @param {string} key */
  async #ask(request, key) {
    const outcome = await this.room.preview(request);
    if (key !== this.#asked) return;
    this.#outcome = outcome;
    this.answered();
  }
}
