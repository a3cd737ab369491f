// Words the server's refusals. Its own `message` is English for programmers, so the wording comes
// from the `code` and from details, which `detailsOf` alone gathers.

import { centreOf, plain, squareName } from "../words/tiles.js";
import { isKey, listOf, t } from "./language.js";

/**
 * @typedef {object} Details
 * @property {string} [option] the one that cannot work
 * @property {string} [room] the code that was asked for
 * @property {string[]} [words] those that the word list lacks
 * @property {string} [centre] the square that a first word must cover
 * @property {number[]} [keep] the dice that were to be kept
 * @property {number} [least] what a bank needs
 * @property {boolean} [isFirstBank]
 */

/** @typedef {{ rules: Rules, view: View, seat: number | null }} Table */

export class Refusal extends Error {
  /** The room as it stood, if the request was made in one. @type {Table | undefined} */
  table;

  /** @param {{ code: Protocol.ErrorCode, message?: string }} reply @param {Ask} [request] */
  constructor({ code, message }, request) {
    super(message);
    this.code = code;
    this.request = request?.type === "preview" ? request.request : request;
  }
}

/**
 * An error has no details of its own, so most come from what was sent. Only the server knows which
 * option or word is at fault: those are picked out of its message, and the wording can do without.
 * @param {Refusal} refusal
 * @returns {Details}
 */
export function detailsOf({ code, message, request, table }) {
  if (code === "bad_option") return { option: /^`(\w+)/.exec(message)?.[1] };
  if (code === "no_such_room" && request && "room" in request) return { room: request.room ?? "" };
  if (code === "bad_keep" && request && "keep" in request) return { keep: request.keep ?? [] };
  if (code === "not_a_word")
    return { words: plain(message).match(/(?<![\p{L}·])[\p{Lu}·]{2,}(?![\p{L}·])/gu) ?? [] };
  if (!table) return {};
  const { rules, view, seat } = table;
  if (code === "not_connected" && view.board.every((row) => /^\.*$/.test(row)))
    return { centre: squareName(centreOf(rules)) };
  if (code !== "below_minimum") return {};
  const isFirstBank = !view.opened[seat ?? 0] && rules.opening > rules.minimum;
  return { isFirstBank, least: isFirstBank ? rules.opening : rules.minimum };
}

/** Why something failed, as a sentence for the player. @param {unknown} fault */
export function explain(fault) {
  const message = fault instanceof Error ? fault.message : String(fault);
  if (!(fault instanceof Refusal)) return t("refused.unknown", { message });
  const { option, room, words, centre, keep, least, isFirstBank } = detailsOf(fault);
  const ofOption = `bad_option.${option}`;
  if (isKey(ofOption)) return t(ofOption);
  if (room) return t("refused.room", { room });
  if (words?.length) return t("refused.words", { count: words.length, words: listOf(words) });
  if (centre) return t("refused.first_word", { square: centre });
  if (keep?.length) return t("refused.keep", { count: keep.length, dice: keep.join(" ") });
  if (least) return t(isFirstBank ? "refused.first_bank" : "refused.bank", { least });
  // The type makes sure that each of the protocol's codes has a message; a later one may have none.
  /** @type {import("./language.js").Key} */
  const key = `refusal.${fault.code}`;
  return isKey(key) ? t(key) : t("refused.unknown", { message });
}
