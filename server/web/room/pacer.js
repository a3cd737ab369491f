// Holds updates back for a moment each, since a bot rolls faster than anyone can read its dice.

const ROLL_MS = 800;
const BANK_MS = 1300;
const BUST_MS = 2500;
/** With more than this waiting, the page would fall too far behind the game. */
const MOST_WAITING = 10;

export class Pacer {
  /** @type {Update[]} */
  waiting = [];
  #timer = 0;

  /** @param {(update: Update) => void} show */
  constructor(show) {
    this.show = show;
  }

  /** @param {Update} update @param {boolean} isUrgent shows it, and all before it, at once */
  add(update, isUrgent) {
    this.waiting.push(update);
    while (this.waiting.length > (isUrgent ? 0 : MOST_WAITING)) this.#next();
    if (!this.#timer) this.#next();
  }

  #next() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const update = this.waiting.shift();
    if (!update) return;
    const has = (/** @type {string} */ type) => update.events.some((event) => event.type === type);
    const pause = has("busted") ? BUST_MS : has("banked") ? BANK_MS : has("rolled") ? ROLL_MS : 0;
    this.#timer = setTimeout(() => this.#next(), pause);
    this.show(update);
  }
}
