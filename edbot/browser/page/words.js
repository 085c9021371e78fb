/** The texts of `words.py`, in the reader's language. */

import { wantedLanguage } from "./device.js";

export const words = /** @type {Wire.Words} */ ({});
export let language = "en";

export async function loadWords(wanted = wantedLanguage()) {
  const answer = await fetch(wanted ? `/words?language=${encodeURIComponent(wanted)}` : "/words");
  const loaded = await answer.json();
  Object.assign(words, loaded.words);
  language = loaded.language.replace("_", "-");
  Object.assign(document.documentElement, { lang: language, dir: loaded.direction });
}

/** @type {(text: string, values: Record<string, string | number>) => string} */
export const fill = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);

/** @param {string} text */
export const capital = (text) => text.charAt(0).toLocaleUpperCase(language) + text.slice(1);

/** In the digits that are on the cards, as in the bot. @param {number} value */
export const figure = (value, digits = 1) =>
  value.toLocaleString(`${language}-u-nu-latn`, { maximumFractionDigits: digits });

/** @param {number | null | undefined} ms */
export const duration = (ms) =>
  ms == null ? "–" : fill(words.seconds, { seconds: figure(ms / 1000, 2) });

/** As emoji, the black ones would be lost on the felt. @param {string} text */
export const plainSuits = (text) => text.replace(/([♠♣♥♦])\uFE0F/g, "$1\uFE0E");

/** @param {number} place */
export function ordinal(place) {
  const form = new Intl.PluralRules(language, { type: "ordinal" }).select(place);
  return (words.ordinals[form] ?? words.ordinals.other ?? "#").replace("#", `${place}`);
}

/** @type {(place: number, table: Wire.Table) => string} */
export const placeOf = (place, { players = 0 }) =>
  fill(words.placeOf, { place: ordinal(place), total: players });

/** @param {Wire.Who} who */
export const nameOf = (who) =>
  who.computer ? words.computers[who.computer] : who.name || words.formerPlayer;
