// The buttons that make a move in the word game, and the preview of its score.

import { button, enable, primary } from "../core/controls.js";
import { confirm } from "../core/dialogs.js";
import { fill, h, redraw } from "../core/dom.js";
import { t } from "../core/language.js";
import { Refusal, explain } from "../core/refusals.js";
import { named } from "../core/text.js";
import { hintButton } from "../room/hints.js";
import { Previewer } from "../room/previewer.js";
import { chooseChallenge, chooseExchange } from "./choosers.js";
import { breakdown } from "./history.js";
import { layOut, placementOf } from "./placement.js";
import { placeName, plain } from "./tiles.js";
/** @import { Room } from "../room/room.js" */
/** @import { Draft } from "./draft.js" */

/** The faults that end a seat's game under `on_illegal: retire`. */
const RETIRING = ["off_board", "conflict", "missing_tile"];

/** @param {Room} room @param {Draft} draft */
async function place(room, draft) {
  const [request, at] = [placementOf(draft), room.seq];
  if (typeof request === "string") return;
  if (room.rules.on_illegal === "retire") {
    const outcome = await room.preview(request);
    const retires = outcome instanceof Refusal && RETIRING.includes(outcome.code);
    if (
      retires &&
      !(await confirm(
        t("words.retire_warning"),
        `${explain(outcome)} ${t("words.retire_cost")}`,
        t("words.play_anyway"),
      ))
    )
      return;
  }
  await room.play(request, at);
}

/** @param {Room} room */
async function pass(room) {
  const retires = room.rules.ending === "last_out";
  const isSure =
    room.view.went_out !== undefined ||
    (await (retires
      ? confirm(t("words.retire_question"), t("words.retire_cost"), t("words.retire"))
      : confirm(t("words.pass_question"), t("words.pass_cost"), t("words.pass"))));
  if (isSure) await room.play({ type: "pass" });
}

/** @param {Room} room @param {Draft} draft */
async function exchange(room, draft) {
  const tiles = await chooseExchange(draft);
  if (tiles) await room.play({ type: "exchange", tiles });
}

/** @param {Room} room */
async function challenge(room) {
  const move = room.view.last_move;
  const words = move && (await chooseChallenge(move, named("value", room.rules.challenge)));
  if (words) await room.play({ type: "challenge", words });
}

/** @param {Room} room @param {Draft} draft @param {() => void} changed */
function hints(room, draft, changed) {
  return hintButton(room, async ({ request }) => {
    if (request.type !== "place") {
      const text =
        request.type === "exchange"
          ? t("words.hint_exchange", { tiles: plain(request.tiles) })
          : request.type === "pass"
            ? t("words.pass")
            : t("words.challenge");
      return { text, take: () => room.play(request) };
    }
    /** @type {Scored} */
    const scored = await room.ask({ type: "preview", request });
    const take = () => {
      layOut(draft, scored);
      changed();
    };
    return {
      text: t("words.hint_place", { word: plain(scored.word), where: placeName(scored) }),
      take,
    };
  });
}

/** @param {Room} room */
function prompt(room) {
  if (!room.isMyTurn) return t("words.prompt_wait");
  if (room.view.went_out !== undefined) return t("words.prompt_out");
  return t("words.prompt");
}

/** @param {Room} room @param {Draft} draft @param {() => void} changed */
export function wordActions(room, draft, changed) {
  /** @type {Previewer<Scored>} */
  const previewer = new Previewer(room, changed);
  const verdict = h("p", { class: "verdict", role: "status" });
  const playButton = primary(t("words.play"), () => place(room, draft));
  const passButton = button(t("words.pass"), () => pass(room));
  const exchangeButton = button(t("words.exchange"), () => exchange(room, draft));
  const challengeButton = button(t("words.challenge"), () => challenge(room));
  const buttons = h(
    "div",
    { class: "actions" },
    passButton,
    room.rules.ending !== "last_out" && exchangeButton,
    room.rules.challenge !== "void" && challengeButton,
    hints(room, draft, changed),
    playButton,
  );

  /** Gives what the laid tiles would score, if the server has said. */
  function draw() {
    const request = placementOf(draft);
    const outcome = previewer.of(typeof request === "string" ? null : request);
    const scored = outcome instanceof Refusal ? undefined : outcome;
    const refusal =
      outcome instanceof Refusal && outcome.code !== "not_your_turn" ? outcome : undefined;
    const fault = refusal ? explain(refusal) : typeof request === "string" && request;
    const text = scored
      ? `${t("count.points", { count: scored.points })}: ${breakdown(scored)}`
      : fault || (draft.laid.length ? "" : prompt(room));
    redraw(verdict, text, () => h("span", { class: scored ? "good" : fault && "bad" }, text));
    const mayRetire = room.rules.on_illegal === "retire" && RETIRING.includes(refusal?.code ?? "");
    fill(playButton, scored ? t("words.play_for", { points: scored.points }) : t("words.play"));
    enable(playButton, room.mayMove && typeof request !== "string" && (!refusal || mayRetire));
    enable(passButton, room.mayMove);
    enable(exchangeButton, room.mayMove && room.view.went_out === undefined);
    enable(challengeButton, room.mayMove && Boolean(room.view.last_move?.challengeable));
    return scored;
  }
  return { verdict, buttons, draw, play: () => playButton.click() };
}
