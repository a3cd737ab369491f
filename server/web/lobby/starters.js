// The top of the lobby: the quick ways into a game.

import { button, form, primary, select } from "../core/controls.js";
import { h } from "../core/dom.js";
import { go, roomPath } from "../core/router.js";
import { BOT_LEVELS, findSeat, makeRoom, randomText } from "../core/seating.js";
import { load, save } from "../core/storage.js";
import { dieFace } from "../dice/die.js";
import { openRoomForm } from "../form/room-form.js";
import { tileFace } from "../words/tiles.js";
/** @import { Connection } from "../core/connection.js" */

const EMBLEM_TILES = { W: 4, O: 1, R: 1, D: 2, S: 1 };

const GAMES = [
  {
    game: "words",
    name: "Words",
    pitch: "Build a crossword, and make the premiums count.",
    emblem: () =>
      Object.keys(EMBLEM_TILES).map((tile) =>
        h("span", { class: "slot" }, tileFace(tile, EMBLEM_TILES)),
      ),
  },
  {
    game: "dice",
    name: "Dice",
    pitch: "Keep what scores, then bank it or risk one more roll.",
    emblem: () => [1, 5, 5, 5, 3].map(dieFace),
  },
];

/** @param {Connection} connection @param {typeof GAMES[number]} about */
function starter(connection, { game, name, pitch, emblem }) {
  const level = select(BOT_LEVELS, load("bot_level") ?? "medium", {
    "aria-label": "Bot's level",
    onchange: () => save("bot_level", level.value),
  });
  const playBot = button("Play a bot", () =>
    makeRoom(connection, { game, seats: 2 }, { bots: [level.value], sits: true }),
  );
  return h(
    "section",
    { class: `starter ${game}`, "aria-label": name },
    h("div", { class: "emblem" }, emblem()),
    h("h2", {}, name),
    h("p", { class: "muted" }, pitch),
    h(
      "div",
      { class: "row" },
      primary("Quick play", () => findSeat(connection, { type: "seek", game, key: randomText() })),
      button("New room", () => openRoomForm(connection, game)),
      h("div", { class: "joined" }, playBot, level),
    ),
  );
}

function codeForm() {
  const input = h("input", {
    "aria-label": "Room code",
    placeholder: "Room code",
    required: true,
    pattern: ".*\\w.*",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  // A whole link works as well as its code.
  const open = () => go(roomPath(input.value.trim().replace(/^.*\/rooms\/|[/?#].*$/g, "")));
  return form({ class: "row tight" }, open, input, h("button", { class: "button" }, "Open"));
}

/** @param {Connection} connection */
export function starters(connection) {
  const welcome = h(
    "div",
    {},
    h("h1", {}, "Pull up a chair."),
    h(
      "p",
      { class: "muted" },
      "Play a friend, a stranger or a bot. No account needed, and every draw can be checked.",
    ),
  );
  return [
    h("div", { class: "welcome" }, welcome, codeForm()),
    h(
      "div",
      { class: "starters" },
      GAMES.map((about) => starter(connection, about)),
    ),
  ];
}
