// Lays tiles by keyboard.

import { t } from "../core/language.js";
import { announce } from "../core/notices.js";
import { squareOf } from "./board.js";
import { along } from "./draft.js";
import { layAsking, tapSquare } from "./pointing.js";
import { BLANK, plain, squareName, tileName } from "./tiles.js";
/** @import { Board } from "./board.js" */
/** @import { Draft } from "./draft.js" */

/** @type {Record<string, [Direction, number]>} */
const ARROWS = {
  ArrowLeft: ["right", -1],
  ArrowRight: ["right", 1],
  ArrowUp: ["down", -1],
  ArrowDown: ["down", 1],
};

export class Typist {
  /** Letters that are on the board already, which people type anyway when they spell a word. @type {string[]} */
  #passed = [];
  /** The further letters of a tile such as NY. @type {string[]} */
  #restOfTile = [];
  #wantsBlank = false;

  /** @param {{ draft: Draft, board: Board, mayEdit: () => boolean, changed: () => void, play: () => void }} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {KeyboardEvent} event */
  async press(event) {
    const { draft, board, mayEdit, changed } = this.table;
    const target = /** @type {Element} */ (event.target);
    const isOnBoard = Boolean(squareOf(target));
    const isOnControl = target.matches("button, input, a");
    if (event.key in ARROWS && isOnBoard) {
      event.preventDefault();
      board.focus(along(board.focused, ...ARROWS[event.key]));
      draft.cursor = mayEdit() && draft.isFree(board.focused) ? board.focused : null;
      this.#passed = [];
      return changed();
    }
    const isOurs = ["Enter", " "].includes(event.key)
      ? !isOnControl
      : /^(Backspace|Escape|[\p{L}1-7?])$/u.test(event.key);
    if (!mayEdit() || !isOurs) return;
    event.preventDefault();
    const pending = this.#act(event.key);
    if (pending) await pending;
    changed();
    if (draft.cursor) board.focus(draft.cursor);
  }

  /** Gives a promise only where a dialog may open, so that fast typing stays in order. @param {string} key */
  #act(key) {
    const { draft, board, play } = this.table;
    if (key === "Enter" && draft.laid.length && !draft.held) return play();
    if (key === "Enter" || key === " ") return tapSquare(draft, board.focused);
    if (key === "Escape" || key === "Backspace") {
      [this.#passed, this.#restOfTile, this.#wantsBlank] = [[], [], false];
      return key === "Escape" ? draft.recall() : draft.undo();
    }
    if (!draft.laid.length) this.#restOfTile = [];
    if (!draft.cursor) {
      draft.cursor = board.focused;
      this.#passed = draft.advance();
    }
    if (key === BLANK) this.#wantsBlank = true;
    else if (/\d/.test(key)) return this.#layNumber(Number(key));
    else this.#type(key.toUpperCase());
  }

  /** @param {number} number a place on the rack, from 1 */
  #layNumber(number) {
    const { draft } = this.table;
    const piece = draft.pieces[number - 1];
    if (!piece || piece.at || !draft.cursor) return;
    if (piece.tile === BLANK)
      return layAsking(draft, piece, draft.cursor).then(() => draft.advance());
    draft.lay(piece, draft.cursor, piece.tile);
    this.#passed = draft.advance();
  }

  /** @param {string} typed */
  #type(typed) {
    const { draft } = this.table;
    if (this.#restOfTile.shift() === typed) return;
    this.#restOfTile = [];
    const starting = (/** @type {string} */ letter) =>
      draft.letters.filter((tile) => plain(tile).startsWith(letter));
    // An accent that the set lacks is dropped.
    const fitting = starting(typed).length ? starting(typed) : starting(typed.normalize("NFD")[0]);
    const real = this.#wantsBlank ? undefined : fitting.find((tile) => draft.spare(tile));
    if (!real && !this.#wantsBlank && fitting.includes(this.#passed[0]?.toUpperCase())) {
      this.#passed.shift();
      return;
    }
    this.#wantsBlank = false;
    const [piece, letter, square] = [draft.spare(real ?? BLANK), real ?? fitting[0], draft.cursor];
    if (!square) return;
    if (!piece || !letter) return announce(t("tile.lacking", { letter: typed }));
    draft.lay(piece, square, real ?? letter.toLowerCase());
    announce(
      t("tile.on", { tile: tileName(piece.face, draft.rules.values), square: squareName(square) }),
    );
    this.#restOfTile = (letter.match(/\p{L}/gu) ?? []).slice(1);
    this.#passed = draft.advance();
  }
}
