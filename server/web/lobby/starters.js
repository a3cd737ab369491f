// The top of the lobby: the quick ways into a game.

import { button, form, primary, select } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { notify } from "../core/notices.js";
import { go, roomCode, roomPath } from "../core/router.js";
import { findSeat, levelChoices, makeRoom, randomText } from "../core/seating.js";
import { load, save } from "../core/storage.js";
import { dieFace } from "../dice/die.js";
import { openRoomForm } from "../form/room-form.js";
import { tileFace } from "../words/tiles.js";
/** @import { Connection } from "../core/connection.js" */

/** @type {Record<string, number>} */
const EMBLEM_VALUES = { W: 4, D: 2, M: 2 };

const EMBLEMS = {
  words: () =>
    [...t("lobby.emblem")].map((tile) =>
      h("span", { class: "slot" }, tileFace(tile, { [tile]: EMBLEM_VALUES[tile] ?? 1 })),
    ),
  dice: () => [1, 5, 5, 5, 3].map(dieFace),
};

/** @param {Connection} connection @param {keyof typeof EMBLEMS} game */
function starter(connection, game) {
  const name = t(`game.${game}`);
  const level = select(levelChoices(), load("bot_level") ?? "medium", {
    "aria-label": t("bot.level"),
    onchange: () => save("bot_level", level.value),
  });
  const playBot = button(t("bot.play"), () =>
    makeRoom(connection, { game, seats: 2 }, { bots: [level.value], sits: true }),
  );
  return h(
    "section",
    { class: `starter ${game}`, "aria-label": name },
    h("div", { class: "emblem" }, EMBLEMS[game]()),
    h("h2", {}, name),
    h("p", { class: "muted" }, t(`pitch.${game}`)),
    h(
      "div",
      { class: "row" },
      primary(t("lobby.quick"), () =>
        findSeat(connection, { type: "seek", game, key: randomText() }),
      ),
      button(t("lobby.new_room"), () => openRoomForm(connection, game)),
      h("div", { class: "joined" }, playBot, level),
    ),
  );
}

function codeForm() {
  const input = h("input", {
    "aria-label": t("lobby.code"),
    placeholder: t("lobby.code"),

    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  // A whole link works as well as its code.
  function open() {
    const code = roomCode(input.value);
    return code ? go(roomPath(code)) : notify(t("lobby.no_code"));
  }
  return form(
    { class: "row tight" },
    open,
    input,
    h("button", { class: "button" }, t("lobby.open")),
  );
}

/** @param {Connection} connection */
export function starters(connection) {
  const welcome = h(
    "div",
    {},
    h("h1", {}, t("lobby.welcome")),
    h("p", { class: "muted" }, t("lobby.about")),
  );
  return [
    h("div", { class: "welcome" }, welcome, codeForm()),
    h("div", { class: "starters" }, starter(connection, "words"), starter(connection, "dice")),
  ];
}
