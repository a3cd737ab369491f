// Two quiet sounds, made in the browser, and their switch.

import { icon, iconButton } from "./controls.js";
import { fill, set } from "./dom.js";
import { t } from "./language.js";
import { load, save } from "./storage.js";

const VOLUME = 0.06;
const NOTE_S = 0.13;
/** Each sound's notes, in hertz. */
const NOTES = { move: [330], turn: [523, 784] };

/** @type {AudioContext | undefined} */
let audio;
const isOn = () => load("sound") !== false;

/** A browser lets a page sound only from a press on. */
export function wakeSound() {
  function wake() {
    if (!isOn() || !globalThis.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  }
  for (const type of ["click", "keydown"]) addEventListener(type, wake);
}

/** @param {keyof typeof NOTES} name */
export function sound(name) {
  // A note for a context that is asleep would be heard late, when it wakes.
  if (!isOn() || audio?.state !== "running") return;
  for (const [index, frequency] of NOTES[name].entries()) {
    const start = audio.currentTime + index * NOTE_S;
    const [note, loudness] = [
      new OscillatorNode(audio, { frequency }),
      new GainNode(audio, { gain: 0 }),
    ];
    loudness.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + 0.01)
      .exponentialRampToValueAtTime(0.0001, start + 2 * NOTE_S);
    note.connect(loudness).connect(audio.destination);
    note.start(start);
    note.stop(start + 2 * NOTE_S);
  }
}

export function soundButton() {
  const element = iconButton("sound", t("header.sound"), () => {
    save("sound", !isOn());
    show();
  });
  function show() {
    fill(set(element, { "aria-pressed": String(isOn()) }), icon(isOn() ? "sound" : "silence"));
  }
  show();
  return element;
}
