// The form for a new room, with every option of a game.

import { getJson } from "../core/api.js";
import { check, enable, field, form, panel, select } from "../core/controls.js";
import { dialog } from "../core/dialogs.js";
import { fill, h } from "../core/dom.js";
import { explain } from "../core/notices.js";
import { OPTIONS } from "../core/options.js";
import { BOT_LEVELS, makeRoom } from "../core/seating.js";
import { title } from "../core/text.js";
import { boardPart } from "./board-part.js";
import { clockPart, practicePart } from "./common-parts.js";
import { houseRulesPart } from "./house-rules.js";
import { checkbox, group, numberInput, optionPart } from "./inputs.js";
/** @import { Connection } from "../core/connection.js" */

/** The options that a preset gives values to. @param {string} game @param {Options} values @param {Catalog} catalog */
function presetParts(game, values, catalog) {
  const practice = practicePart(game);
  const special = game === "words" ? boardPart(values, practice.seed) : houseRulesPart(values);
  const rules = OPTIONS[game].map((option) => optionPart(option, values[option.name], catalog));
  const ruleGroup = group(
    "Rules",
    rules.map((part) => part.element),
  );
  const elements =
    game === "words"
      ? [special.element, panel("Rules and practice", false, ruleGroup, practice.element)]
      : [ruleGroup, panel("House rules and practice", false, special.element, practice.element)];
  return { elements, parts: [special, ...rules, practice] };
}

/** @param {Connection} connection @param {GameInfo} info @param {Catalog} catalog */
function roomForm(connection, { game, presets, max_seats }, catalog) {
  const preset = select(
    presets.map(({ preset }) => [preset, title(preset)]),
    presets[0].preset,
  );
  const seats = numberInput(0, { min: 1, max: max_seats });
  const others = select(
    [
      ["", "People"],
      ...BOT_LEVELS.map(
        ([level, name]) => /** @type {[string, string]} */ ([level, `${name} bots`]),
      ),
    ],
    "",
  );
  const [isPrivate, chat, sits] = [checkbox(false), checkbox(true), checkbox(true)];
  const clock = clockPart(game);
  const [details, fault] = [h("div", { class: "stack" }), h("p", { class: "bad", role: "alert" })];
  const submit = h("button", { class: "button primary" }, "Make the room");
  /** @type {import("./inputs.js").Part[]} */
  let parts = [];

  function takePreset() {
    const chosen = presets[preset.selectedIndex];
    const made = presetParts(game, chosen.options, catalog);
    seats.valueAsNumber = chosen.seats;
    parts = [...made.parts, clock];
    fill(details, made.elements);
  }

  async function make() {
    if (submit.ariaDisabled) return;
    const options = Object.assign({ chat: chat.checked }, ...parts.map((part) => part.read()));
    const setup = {
      game,
      preset: preset.value,
      seats: seats.valueAsNumber,
      private: isPrivate.checked,
      options,
    };
    const bots = others.value ? Array(setup.seats - Number(sits.checked)).fill(others.value) : [];
    enable(submit, false);
    await makeRoom(connection, setup, { bots, sits: sits.checked }).catch((refusal) =>
      fill(fault, explain(refusal)),
    );
    enable(submit, true);
  }

  preset.addEventListener("input", takePreset);
  takePreset();
  const table = group(
    "Table",
    [field("Preset", preset), field("Seats", seats), field("Other seats go to", others)],
    [check("I take a seat", sits), check("Private: only by link", isPrivate), check("Chat", chat)],
  );
  const element = form(
    { class: "stack" },
    make,
    table,
    clock.element,
    details,
    h("div", { class: "form-end" }, fault, submit),
  );
  // The browser cannot point at an invalid field that is folded away.
  element.addEventListener(
    "invalid",
    ({ target }) => /** @type {Element} */ (target).closest("details")?.setAttribute("open", ""),
    true,
  );
  return element;
}

/** @param {Connection} connection @param {string} game */
export async function openRoomForm(connection, game) {
  /** @type {Catalog} */
  const catalog = await getJson("/api/catalog");
  const info = catalog.games.find((other) => other.game === game);
  if (!info) throw new Error(`this server does not play ${game}`);
  await dialog(`A new room for ${game}`, () => roomForm(connection, info, catalog), "large");
}
