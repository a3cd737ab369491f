// Chooses the board of a new word game, with a picture of it.

import { getJson } from "../core/api.js";
import { button, check, field, select } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { explain } from "../core/notices.js";
import { boardPicture } from "../words/picture.js";
import { checkbox, group, numberInput, reveal } from "./inputs.js";
/** @import { Part } from "./inputs.js" */

const SIDES = { min: 3, max: 63, step: 2 };

/** @param {Options} preset @param {HTMLInputElement} seed a seed fixes the board too @returns {Part} */
export function boardPart(preset, seed) {
  const layout = select(
    [
      ["standard", "Standard, 15 by 15"],
      ["generated", "Generated"],
      ["listed", "My own"],
    ],
    preset.layout,
  );
  const [rows, cols] = [numberInput(preset.rows, SIDES), numberInput(preset.cols, SIDES)];
  const keep = checkbox(false);
  const listed = h("textarea", {
    rows: 7,
    required: true,
    spellcheck: "false",
    autocapitalize: "off",
  });
  const preview = h("div", { class: "board-preview" });
  const generatedFields = [
    field("Rows (odd)", rows),
    field("Columns (odd)", cols),
    check("Use this very board", keep),
    button("Show another", show),
  ];
  const listedField = field(
    "One line a row: . plain, l and L letter ×2 and ×3, p and P word ×2 and ×3",
    listed,
  );
  const listedRows = () => listed.value.split(/\s+/).filter(Boolean);
  /** @type {string[] | null} */
  let sample = null;
  let asked = 0;

  async function premiums() {
    if (layout.value === "listed") {
      if (!listedRows().length) throw new Error("type the rows to see the board");
      return listedRows();
    }
    const query = new URLSearchParams({
      rows: rows.value || "0",
      cols: cols.value || "0",
      seed: seed.value,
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
    const label = sample && `A board of ${sample.length} by ${sample[0].length}`;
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
  listedField.classList.add("wide");
  const controls = h(
    "div",
    { class: "fields" },
    field("Layout", layout),
    generatedFields,
    listedField,
  );
  return { element: group("Board", h("div", { class: "wide beside" }, controls, preview)), read };
}
