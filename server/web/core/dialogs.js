// Modal dialogs.

import { button, field, form, iconButton, primary } from "./controls.js";
import { h } from "./dom.js";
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
      iconButton("close", "Close", () => close()),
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
      button("Cancel", () => close()),
      primary(verb, () => close(true)),
    ),
  ]);
  return answer === true;
}

/** @param {boolean} wasWrong @returns {Promise<string | undefined>} */
export function askAccessKey(wasWrong) {
  const input = h("input", { type: "password", required: true, autocomplete: "current-password" });
  return dialog("This server needs its access key", (close) =>
    form(
      { class: "stack" },
      () => close(input.value.trim()),
      h(
        "p",
        {},
        wasWrong ? "That key was wrong. Try again." : "Whoever runs the server can give it to you.",
      ),
      field("Access key", input),
      h("button", { class: "button primary" }, "Enter"),
    ),
  );
}
