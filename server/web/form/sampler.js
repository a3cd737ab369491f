// The generated board that the form shows, and the one that was picked to be kept.

import { getJson } from "../core/api.js";
import { explain } from "../core/refusals.js";

export class Sampler {
  /** The board on show, or null while there is none. @type {string[] | null} */
  board = null;
  /** Why there is none, if that is not for waiting. */
  fault = "";
  /** Outlasts a look at another size, so that a slip in typing does not lose it. @type {string[] | null} */
  kept = null;
  #query = "";
  #asked = 0;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  get isKept() {
    return this.board !== null && this.board === this.kept;
  }

  /** Shows a board of this size and seed, unless one is on show. @param {{ rows: number, cols: number, seed: string }} wanted */
  want({ rows, cols, seed }) {
    const query = `rows=${rows}&cols=${cols}&seed=${seed}`;
    const isNew = query !== this.#query || this.fault;
    this.#query = query;
    if (this.kept?.length === rows && this.kept[0].length === cols) {
      this.#asked++;
      [this.board, this.fault] = [this.kept, ""];
    } else if (isNew) this.#fetch();
  }

  /** @param {boolean} isKept */
  keep(isKept) {
    this.kept = isKept ? this.board : null;
  }

  another() {
    this.kept = null;
    this.#fetch();
    this.changed();
  }

  async #fetch() {
    const turn = ++this.#asked;
    [this.board, this.fault] = [null, ""];
    const outcome = await getJson(`/api/board?${this.#query}`).catch(explain);
    if (turn !== this.#asked) return;
    if (typeof outcome === "string") this.fault = outcome;
    else this.board = outcome.premiums;
    this.changed();
  }
}
