// Finds what is wrong in a form, and marks it at the field.

import { h, set } from "../core/dom.js";
import { t } from "../core/language.js";

/** A warning does not hold the form up. @typedef {{ input: HTMLElement, text: string, isWarning?: boolean }} Problem */

/** @param {HTMLElement} input */
const fieldOf = (input) => input.closest(".house-rule") ?? input.closest(".field");

/** @param {HTMLInputElement} input */
function rangeText({ min, max, step }) {
  const range = { least: Number(min), most: Number(max) };
  if (step) return t(step === "any" ? "check.number" : "check.odd", range);
  return t(range.most === Number.MAX_SAFE_INTEGER ? "check.at_least" : "check.whole", range);
}

/** The numbers that are missing, or outside their fields' limits. @param {HTMLElement} form @returns {Problem[]} */
export const numberProblems = (form) =>
  [...form.querySelectorAll("input")]
    .filter((input) => input.type === "number" && !input.disabled && !input.validity.valid)
    .map((input) => ({ input, text: rangeText(input) }));

/** Shows each problem under its field, and no others. @param {HTMLElement} form @param {Problem[]} problems */
export function markProblems(form, problems) {
  for (const note of form.querySelectorAll(".problem")) note.remove();
  for (const input of form.querySelectorAll("[aria-describedby]"))
    set(/** @type {HTMLElement} */ (input), { "aria-invalid": false, "aria-describedby": false });
  problems.forEach(({ input, text, isWarning }, index) => {
    if (input.hasAttribute("aria-describedby")) return;
    const id = `problem-${index}`;
    set(input, { "aria-invalid": !isWarning && "true", "aria-describedby": id });
    // Hidden from the label's name, since it is the field's description.
    const note = h(
      "small",
      { id, class: isWarning ? "problem warning" : "problem", "aria-hidden": "true" },
      text,
    );
    fieldOf(input)?.append(note);
  });
}

/** @param {Problem} problem */
export const fieldName = ({ input }) => fieldOf(input)?.firstChild?.textContent ?? "";

/** A problem with the name of its field, for where that is out of sight. @param {Problem} problem */
export const problemText = (problem) =>
  problem.input.matches("textarea")
    ? problem.text
    : t("check.field", { field: fieldName(problem), fault: problem.text });

/** @param {Problem} problem */
export function goToProblem({ input }) {
  input.closest("details")?.setAttribute("open", "");
  input.focus({ preventScroll: true });
  input.scrollIntoView({ block: "center" });
}
