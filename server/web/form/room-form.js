// The form for a new room, with every option of a game.

import { getJson } from "../core/api.js";
import { check, enable, field, form, panel, select } from "../core/controls.js";
import { dialog } from "../core/dialogs.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { OPTIONS } from "../core/options.js";
import { Refusal, detailsOf, explain } from "../core/refusals.js";
import { BOT_LEVELS, makeRoom } from "../core/seating.js";
import { named } from "../core/text.js";
import { boardPart } from "./board-part.js";
import { clockPart, practicePart } from "./common-parts.js";
import { houseRulesPart } from "./house-rules.js";
import { checkbox, group, numberInput, optionPart } from "./inputs.js";
import { goToProblem, markProblems, numberProblems, problemText } from "./problems.js";
/** @import { Connection } from "../core/connection.js" */
/** @import { Problem } from "./problems.js" */

/** The options that a preset gives values to. @param {string} game @param {Options} values @param {Catalog} catalog */
function presetParts(game, values, catalog) {
  const practice = practicePart(game);
  const special = game === "words" ? boardPart(values, practice.seed) : houseRulesPart(values);
  const rules = OPTIONS[game].map((option) => optionPart(option, values[option.name], catalog));
  const ruleGroup = group(
    t("about.rules"),
    rules.map((part) => part.element),
  );
  const elements =
    game === "words"
      ? [special.element, panel(t("form.more_words"), false, ruleGroup, practice.element)]
      : [ruleGroup, panel(t("form.more_dice"), false, special.element, practice.element)];
  return { elements, parts: [special, ...rules, practice] };
}

/** @param {Connection} connection @param {GameInfo} info @param {Catalog} catalog */
function roomForm(connection, { game, presets, max_seats }, catalog) {
  const preset = select(
    presets.map(({ preset }) => [preset, named("preset", preset)]),
    presets[0].preset,
  );
  const seats = numberInput(0, { min: 1, max: max_seats });
  const others = select(
    [
      ["", t("form.people")],
      ...BOT_LEVELS.map((level) => /** @type {[string, string]} */ ([level, t(`bots.${level}`)])),
    ],
    "",
  );
  const [isPrivate, chat, sits] = [checkbox(false), checkbox(true), checkbox(true)];
  const clock = clockPart(game);
  const [details, fault] = [h("div", { class: "stack" }), h("p", { class: "bad", role: "alert" })];
  const submit = h("button", { class: "button primary" }, t("form.make"));
  /** @type {import("./inputs.js").Part[]} */
  let parts = [];

  function takePreset() {
    const chosen = presets[preset.selectedIndex];
    const made = presetParts(game, chosen.options, catalog);
    seats.valueAsNumber = chosen.seats;
    parts = [...made.parts, clock];
    fill(details, made.elements);
  }

  const readOptions = () =>
    Object.assign({ chat: chat.checked }, ...parts.map((part) => part.read()));

  /** @param {string | undefined} option @param {string} text @returns {Problem[]} */
  function problemAt(option, text) {
    const input = option && element.elements.namedItem(option);
    return input instanceof HTMLElement ? [{ input, text }] : [];
  }

  /** Marks what is wrong now, and gives that. */
  function review() {
    const options = readOptions();
    const mayChallenge = game === "words" && options.challenge !== "void";
    const problems = [
      ...numberProblems(element),
      ...parts.flatMap((part) => part.check?.(options) ?? []),
      ...(mayChallenge && !options.lexicon ? problemAt("challenge", t("check.no_list")) : []),
      ...(mayChallenge && seats.valueAsNumber === 1
        ? problemAt("challenge", t("check.alone"))
        : []),
    ];
    markProblems(element, problems);
    fill(fault);
    return problems;
  }

  /** @param {Problem} problem */
  function stopAt(problem) {
    fill(fault, problemText(problem));
    goToProblem(problem);
  }

  /** @param {unknown} refusal */
  function showRefusal(refusal) {
    const text = explain(refusal);
    const problems = refusal instanceof Refusal ? problemAt(detailsOf(refusal).option, text) : [];
    markProblems(element, problems);
    return problems.length ? stopAt(problems[0]) : fill(fault, text);
  }

  async function make() {
    if (submit.ariaDisabled) return;
    const [problem] = review();
    if (problem) return stopAt(problem);
    const setup = {
      game,
      preset: preset.value,
      seats: seats.valueAsNumber,
      private: isPrivate.checked,
      options: readOptions(),
    };
    const bots = others.value ? Array(setup.seats - Number(sits.checked)).fill(others.value) : [];
    enable(submit, false);
    await makeRoom(connection, setup, { bots, sits: sits.checked }).catch(showRefusal);
    enable(submit, true);
  }

  preset.addEventListener("input", takePreset);
  takePreset();
  const table = group(
    t("room.table"),
    [
      field(t("form.preset"), preset),
      field(t("form.seats"), seats),
      field(t("form.others"), others),
    ],
    [check(t("form.sit"), sits), check(t("form.private"), isPrivate), check(t("chat.title"), chat)],
  );
  const element = form(
    { class: "stack" },
    make,
    table,
    clock.element,
    details,
    h("div", { class: "form-end" }, fault, submit),
  );
  element.addEventListener("input", review);
  return element;
}

/** @param {Connection} connection @param {"words" | "dice"} game */
export async function openRoomForm(connection, game) {
  /** @type {Catalog} */
  const catalog = await getJson("/api/catalog");
  const info = catalog.games.find((other) => other.game === game);
  if (!info) throw new Refusal({ code: "bad_option" });
  await dialog(t(`form.title_${game}`), () => roomForm(connection, info, catalog), {
    kind: "large",
  });
}
