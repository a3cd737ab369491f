// The bar above every screen: the way home, the connection, the player's name and the theme.

import { iconButton } from "./controls.js";
import { fill, h } from "./dom.js";
import { complain } from "./notices.js";
import { href } from "./router.js";
import { load, save } from "./storage.js";
/** @import { Connection } from "./connection.js" */

const NAME_CHARS = 32;

/** @param {Connection} connection @param {AbortSignal} [signal] */
export function nameInput(connection, signal) {
  const input = h("input", {
    maxlength: NAME_CHARS,
    autocomplete: "nickname",
    spellcheck: "false",
  });
  let shown = (input.value = connection.me.name);
  const show = () => (shown = input.value = connection.me.name);
  // A name that is being typed is left alone.
  connection.on(
    "renamed",
    () => (input.value === shown || input !== document.activeElement) && show(),
    signal,
  );
  input.addEventListener("change", () => connection.greet(input.value).catch(complain).then(show));
  return input;
}

function themeButton() {
  const root = document.documentElement;
  root.dataset.theme = load("theme") ?? "";
  return iconButton("theme", "Switch between light and dark", () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const wanted = (root.dataset.theme || system) === "dark" ? "light" : "dark";
    root.dataset.theme = wanted === system ? "" : wanted;
    save("theme", root.dataset.theme);
  });
}

/** @param {Connection} connection */
export function header(connection) {
  const state = h("p", { class: "connection", role: "status" });
  connection.on("lost", () => state.textContent || fill(state, "Reconnecting…"));
  connection.on("ready", () => fill(state));
  const logo = h("img", { src: "/web/icon.svg", alt: "", width: 28, height: 28 });
  return h(
    "header",
    { class: "top" },
    h("a", { class: "brand", href: href("/") }, logo, "Tauler"),
    state,
    h("label", { class: "me" }, h("span", {}, "Playing as"), nameInput(connection)),
    themeButton(),
  );
}
