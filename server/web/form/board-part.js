// Chooses the board of a new word game, with a picture of it.

import { getJson } from "../core/api.js";
import { button, check, field, select } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { explain } from "../core/refusals.js";
import { boardPicture } from "../words/picture.js";
import { LONGEST_SIDE, rulesFault, shapeFault } from "./board-faults.js";
import { checkbox, group, numberInput, reveal } from "./inputs.js";
/** @import { Part } from "./inputs.js" */

const SIDES = { min: 3, max: LONGEST_SIDE, step: 2 };

/** @param {Options} preset @param {HTMLInputElement} seed a seed fixes the board too @returns {Part} */
export function boardPart(preset, seed) {
  const layout = select(
    [
      ["standard", t("layout.standard")],
      ["generated", t("layout.generated")],
      ["listed", t("layout.listed")],
    ],
    preset.layout,
    { name: "layout" },
  );
  const [rows, cols] = [numberInput(preset.rows, SIDES), numberInput(preset.cols, SIDES)];
  const keep = checkbox(false);
  const listed = h("textarea", {
    rows: 7,

    spellcheck: "false",
    autocapitalize: "off",
  });
  const preview = h("div", { class: "board-preview" });
  const generatedFields = [
    field(t("form.rows"), rows),
    field(t("form.cols"), cols),
    check(t("form.keep_board"), keep),
    button(t("form.another_board"), show),
  ];
  const listedField = field(t("form.listed"), listed);
  const listedRows = () => listed.value.split(/\s+/).filter(Boolean);
  /** @type {string[] | null} */
  let sample = null;
  let asked = 0;

  async function premiums() {
    if (layout.value === "listed") return shapeFault(listedRows()) ? "" : listedRows();
    if ([rows, cols, seed].some((input) => !input.validity.valid)) return "";
    const query = new URLSearchParams({
      rows: String(rows.valueAsNumber),
      cols: String(cols.valueAsNumber),
      seed: seed.value && String(seed.valueAsNumber),
    });
    return (await getJson(`/api/board?${query}`)).premiums;
  }

  async function show() {
    const [turn, kind] = [++asked, layout.value];
    for (const element of generatedFields) reveal(element, kind === "generated");
    reveal(listedField, kind === "listed");
    preview.hidden = kind === "standard";
    if (kind === "listed") listed.value ||= sample?.join("\n") ?? "";
    sample = null;
    if (kind === "standard") return;
    const outcome = await premiums().catch(explain);
    if (turn !== asked) return;
    sample = Array.isArray(outcome) ? outcome : null;
    const label = sample && t("form.board_size", { rows: sample.length, cols: sample[0].length });
    fill(
      preview,
      sample
        ? h("div", { role: "img", "aria-label": label }, boardPicture(sample))
        : h("p", { class: "muted" }, outcome),
    );
  }

  for (const input of [layout, rows, cols, listed, seed]) input.addEventListener("input", show);
  show();
  function read() {
    if (layout.value === "listed") return { layout: listedRows() };
    if (layout.value === "standard") return { layout: "standard" };
    return keep.checked && sample
      ? { layout: sample }
      : { layout: "generated", rows: rows.valueAsNumber, cols: cols.valueAsNumber };
  }
  /** @param {Options} options */
  function checkListed(options) {
    const text =
      layout.value === "listed" && (shapeFault(listedRows()) ?? rulesFault(listedRows(), options));
    return text ? [{ input: listed, text }] : [];
  }
  listedField.classList.add("wide");
  const controls = h(
    "div",
    { class: "fields" },
    field(t("form.layout"), layout),
    generatedFields,
    listedField,
  );
  return {
    element: group(t("board.name"), h("div", { class: "wide beside" }, controls, preview)),
    read,
    check: checkListed,
  };
}
