/** Templates. Whatever is put into one becomes text or an attribute, and never markup. */

import htm from "./vendor/htm.js";
import { h } from "./vendor/preact.js";

/** @typedef {import("./vendor/preact.js").ComponentChildren} View */
/** @typedef {{name: string, look?: string, body: View}} Screen A new name moves the focus. */

/** @type {(strings: TemplateStringsArray, ...values: unknown[]) => View} */
export const html = htm.bind(h);

/** @param {unknown[]} names Those that are false are left out. */
export const classes = (...names) => names.filter(Boolean).join(" ");

/**
 * @param {View} label
 * @param {() => unknown} press
 * @param {string} [look]
 */
export const button = (label, press, look = "") =>
  html`<button type="button" class="button ${look}" onClick=${() => press()}>${label}</button>`;

const ICONS = {
  close: "M6 6l12 12M18 6L6 18",
  dice: "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.5 8.5h0M15.5 8.5h0M12 12h0M8.5 15.5h0M15.5 15.5h0",
  down: "M12 4v16M5 13l7 7 7-7",
  up: "M12 20V4M5 11l7-7 7 7",
  both: "M12 3v18M7 8l5-5 5 5M7 16l5 5 5-5",
  locked: "M6 11h12v9H6zM8 11V8a4 4 0 018 0v3",
  unlocked: "M6 11h12v9H6zM8 11V8a4 4 0 017.5-2",
  muted: "M4 9h3l5-4v14l-5-4H4zM16 9l5 6M21 9l-5 6",
  sound: "M4 9h3l5-4v14l-5-4H4zM16 9a4 4 0 010 6M18.5 6a8 8 0 010 12",
  pause: "M7 5h2v14H7zM15 5h2v14h-2z",
  stop: "M6 6h12v12H6z",
  tick: "M5 13l5 5 9-11",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => unknown} press
 */
export const iconButton = (name, label, press) =>
  html`<button
    type="button"
    class="button round"
    aria-label=${label}
    title=${label}
    onClick=${() => press()}
  >
    ${icon(name)}
  </button>`;
