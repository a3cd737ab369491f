// Small helpers for wording.

const NUMBERS = new Intl.NumberFormat("en");

/** @param {number} value */
export const number = (value) => NUMBERS.format(value).replace("-", "−");

/** @param {number} value */
export const signed = (value) => (value > 0 ? "+" : "") + number(value);

/** @param {number} amount @param {string} one @param {string} many */
export const count = (amount, one, many = `${one}s`) =>
  `${number(amount)} ${amount === 1 ? one : many}`;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Keeps a phrase on one line. @param {string} text */
export const unbroken = (text) => text.replaceAll(" ", "\u00a0");

/** A name from the protocol, as people write it. @param {string} name */
export const title = (name) => capital(name.replaceAll("_", " "));

/** @param {string} message from the server */
export const sentence = (message) => capital(message.replaceAll("`", "")).replace(/[^.?!]$/, "$&.");

/** @param {{ game: string, preset: string }} room */
export const kindOf = ({ game, preset }) => `${title(game)} · ${title(preset)}`;

/** Keeps a right-to-left name from reordering the text around it. @param {string} name */
export const isolate = (name) =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;

/** A clock's face. @param {number} ms */
export function clockText(ms) {
  const total = Math.abs(Math.ceil(ms / 1000));
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  const [mm, ss] = [minutes, total % 60].map((part) => String(part).padStart(2, "0"));
  return (ms <= -1000 ? "−" : "") + (hours ? `${hours}:${mm}:${ss}` : `${minutes}:${ss}`);
}
