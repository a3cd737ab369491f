// Modal dialogs.

import { button, field, form, iconButton, primary } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./language.js";
/** @import { Child } from "./dom.js" */

/**
 * Shows a dialog until it is closed, and gives its answer; nothing if it was dismissed.
 * @template T
 * @param {string} title
 * @param {(close: (answer?: T) => void) => Child} content
 * @param {string} kind a class for its size
 * @returns {Promise<T | undefined>}
 */
export function dialog(title, content, kind = "") {
  return new Promise((resolve) => {
    const element = h("dialog", { class: kind, "aria-label": title });
    /** @param {T} [answer] */
    const close = (answer) => {
      element.close();
      element.remove();
      resolve(answer);
    };
    const body = h("div", { class: "dialog-body" }, content(close));
    element.append(
      h("h2", {}, title),
      body,
      iconButton("close", t("common.close"), () => close()),
    );
    element.addEventListener("close", () => close());
    document.body.append(element);
    element.showModal();
  });
}

/** @param {string} question @param {string} consequence @param {string} verb */
export async function confirm(question, consequence, verb) {
  const answer = await dialog(question, (close) => [
    h("p", {}, consequence),
    h(
      "div",
      { class: "row end" },
      button(t("common.cancel"), () => close()),
      primary(verb, () => close(true)),
    ),
  ]);
  return answer === true;
}

/** @param {boolean} wasWrong @returns {Promise<string | undefined>} */
export function askAccessKey(wasWrong) {
  const input = h("input", { type: "password", autocomplete: "current-password" });
  return dialog(t("access.title"), (close) =>
    form(
      { class: "stack" },
      () => close(input.value.trim()),
      h("p", {}, wasWrong ? t("access.wrong") : t("access.source")),
      field(t("access.key"), input),
      h("button", { class: "button primary" }, t("access.enter")),
    ),
  );
}
