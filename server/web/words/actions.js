// The buttons that make a move in the word game, and the preview of its score.

import { Refusal } from "../core/connection.js";
import { button, enable, primary } from "../core/controls.js";
import { confirm } from "../core/dialogs.js";
import { fill, h, redraw } from "../core/dom.js";
import { explain } from "../core/notices.js";
import { OPTIONS, valueText } from "../core/options.js";
import { count } from "../core/text.js";
import { hintButton } from "../room/hints.js";
import { Previewer } from "../room/previewer.js";
import { chooseChallenge, chooseExchange } from "./choosers.js";
import { breakdown } from "./history.js";
import { layOut, placementOf } from "./placement.js";
import { plain, squareName } from "./tiles.js";
/** @import { Room } from "../room/room.js" */
/** @import { Draft } from "./draft.js" */

/** The faults that end a seat's game under `on_illegal: retire`. */
const RETIRING = ["off_board", "conflict", "missing_tile"];
const RETIRE = "Your game ends, and you keep your score.";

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
        "This move would retire you",
        `${explain(outcome)} ${RETIRE}`,
        "Play it anyway",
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
      ? confirm("Pass and retire?", RETIRE, "Retire")
      : confirm("Pass your turn?", "You keep your tiles and score nothing.", "Pass")));
  if (isSure) await room.play({ type: "pass" });
}

/** @param {Room} room @param {Draft} draft */
async function exchange(room, draft) {
  const tiles = await chooseExchange(draft);
  if (tiles) await room.play({ type: "exchange", tiles });
}

/** @param {Room} room */
async function challenge(room) {
  const rule = OPTIONS.words.find(({ name }) => name === "challenge");
  const move = room.view.last_move;
  const words =
    move && rule && (await chooseChallenge(move, valueText(rule, room.rules.challenge)));
  if (words) await room.play({ type: "challenge", words });
}

/** @param {Room} room @param {Draft} draft @param {() => void} changed */
function hints(room, draft, changed) {
  return hintButton(room, async ({ request }) => {
    if (request.type !== "place") {
      const text =
        request.type === "exchange"
          ? `Exchange ${plain(String(request.tiles))}`
          : request.type === "pass"
            ? "Pass"
            : "Challenge";
      return { text, take: () => room.play(request) };
    }
    /** @type {Scored} */
    const scored = await room.ask({ type: "preview", request });
    const take = () => {
      layOut(draft, scored);
      changed();
    };
    return { text: `${plain(scored.word)} at ${squareName(scored)} ${scored.direction}`, take };
  });
}

/** @param {Room} room */
function prompt(room) {
  if (!room.isMyTurn) return "You can try out a word while you wait.";
  if (room.view.went_out !== undefined)
    return "Those were the last tiles. Pass to end the game, or challenge.";
  return "Drag a tile, or pick a square and then tap or type.";
}

/** @param {Room} room @param {Draft} draft @param {() => void} changed */
export function wordActions(room, draft, changed) {
  /** @type {Previewer<Scored>} */
  const previewer = new Previewer(room, changed);
  const verdict = h("p", { class: "verdict", role: "status" });
  const playButton = primary("Play", () => place(room, draft));
  const passButton = button("Pass", () => pass(room));
  const exchangeButton = button("Exchange", () => exchange(room, draft));
  const challengeButton = button("Challenge", () => challenge(room));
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
      ? `${count(scored.points, "point")}: ${breakdown(scored)}`
      : fault || (draft.laid.length ? "" : prompt(room));
    redraw(verdict, text, () => h("span", { class: scored ? "good" : fault && "bad" }, text));
    const mayRetire = room.rules.on_illegal === "retire" && RETIRING.includes(refusal?.code ?? "");
    fill(playButton, scored ? `Play for ${scored.points}` : "Play");
    enable(playButton, room.mayMove && typeof request !== "string" && (!refusal || mayRetire));
    enable(passButton, room.mayMove);
    enable(exchangeButton, room.mayMove && room.view.went_out === undefined);
    enable(challengeButton, room.mayMove && Boolean(room.view.last_move?.challengeable));
    return scored;
  }
  return { verdict, buttons, draw, play: () => playButton.click() };
}
