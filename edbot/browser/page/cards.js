/** The pack: its faces, drawn on a card of 100 by 140, and what the aces ask for. */

import { html } from "./dom.js";

/** @type {Record<string, string>} Each fills a square of 20 around the origin. */
const SUITS = {
  H: "M0 9.5C-3 5-9.5 1-9.5-4.2-9.5-10.5-1.5-11 0-4.8 1.5-11 9.5-10.5 9.5-4.2 9.5 1 3 5 0 9.5z",
  D: "M0-10.5Q3.5-4.5 8.2 0 3.5 4.5 0 10.5-3.5 4.5-8.2 0-3.5-4.5 0-10.5z",
  C: "M-2.6-1.8A4.6 4.6 0 1 1 2.6-1.8 4.6 4.6 0 1 1 .9 3.8Q1.2 8 3.8 10H-3.8Q-1.2 8-.9 3.8A4.6 4.6 0 1 1-2.6-1.8z",
  S: "M0-10.5C3-6 9-2.5 9 2.2 9 7.2 3 7.8.9 4Q1.2 8 3.8 10H-3.8Q-1.2 8-.9 4C-3 7.8-9 7.2-9 2.2-9-2.5-3-6 0-10.5z",
};
/** @type {Record<string, number>} */
const COURTS = { J: 11, Q: 12, K: 13 };
export const JOKER = "JOKER";
export const ACES = ["AH", "AD", "AC", "AS"];

/** @param {string} card Such as `10S`. */
export const rankOf = (card) => card.slice(0, -1);
/** @param {string} card */
export const suitOf = (card) => card.slice(-1);
/** @param {string} card */
export const valueOf = (card) => COURTS[rankOf(card)] ?? Number(rankOf(card));
/** @param {string} card */
export const isEven = (card) => valueOf(card) % 2 === 0;
/** @param {string} card Red aces want an even card. */
export const isRed = (card) => "HD".includes(suitOf(card));
/** @param {string} ace */
export const wantsLowest = (ace) => "HC".includes(suitOf(ace));

/** @type {(suit: string, x: number, y: number, size: number, isUpended?: boolean) => unknown} */
const pip = (suit, x, y, size, isUpended = false) =>
  html`<path
    d=${SUITS[suit]}
    transform="translate(${x} ${y}) scale(${(isUpended ? -size : size) / 20})"
  />`;

/** @type {Record<number, [number[], number[]]>} The heights of the outer pairs and the middle. */
const PIPS = {
  2: [[], [-1, 1]],
  3: [[], [-1, 0, 1]],
  4: [[-1, 1], []],
  5: [[-1, 1], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  9: [[-1, -1 / 3, 1 / 3, 1], [0]],
  10: [
    [-1, -1 / 3, 1 / 3, 1],
    [-2 / 3, 2 / 3],
  ],
};

/** @param {string} card */
function pips(card) {
  const [pairs, middle] = PIPS[valueOf(card)];
  const size = pairs.length > 3 ? 17.5 : 21;
  /** @type {(x: number) => (height: number) => unknown} */
  const column = (x) => (height) => pip(suitOf(card), x, 88.5 + height * 30, size, height > 0.1);
  return [pairs.map(column(26)), middle.map(column(50)), pairs.map(column(74))];
}

/** @type {Record<string, [string, string][]>} Each court's own parts, as a class and a path. */
const PORTRAITS = {
  K: [
    ["hair", "M33 72q-7 16-2 26h38q5-10-2-26z"],
    ["skin", "M37 70h26v16a13 13 0 01-26 0z"],
    ["hair", "M37 85q5 6 13 2 8 4 13-2 2 17-13 27-15-10-13-27z"],
    ["line", "M46 94q4 2 8 0"],
    ["gold", "M34 72l-4-19 11 8 9-12 9 12 11-8-4 19z"],
  ],
  Q: [
    ["gold", "M36 67c-11 10-4 22-11 36q10 6 17-2h16q7 8 17 2c-7-14 0-26-11-36z"],
    ["skin", "M45 94h10l3 12-8 9-8-9z"],
    ["skin", "M38 78q9-2 12-8 3 6 12 8v7c0 7-6 14-12 14s-12-7-12-14z"],
    ["robe", "M46 91q4-2 8 0-4 5-8 0z"],
    ["robe", "M37 69l-3-13 9 6 7-11 7 11 9-6-3 13q-13-5-26 0z"],
  ],
  J: [
    ["hair", "M35 70q-6 15-3 23 4 3 8 0h20q4 3 8 0 3-8-3-23z"],
    ["skin", "M38 71h24v15a12 13 0 01-24 0z"],
    ["line", "M46 91q4 3 8 0"],
    ["gold", "M56 64q4-14 24-13-3 14-24 13z"],
    ["robe", "M33 73q-8-10 5-13 20-5 30 4 3 4-2 9z"],
  ],
};

/** @param {string} card */
const portrait = (card) => [
  [
    ["robe", "M16 131q0-26 27-29h14q27 3 27 29z"],
    ["gold", "M34 104l9-2 7 14 7-14 9 2-11 27H45z"],
    ...PORTRAITS[rankOf(card)],
    ["line", "M44.5 80v1.5M55.5 80v1.5"],
  ].map(([look, path]) => html`<path class=${look} d=${path} />`),
  html`<g class="emblem">${[27, 73].map((x) => pip(suitOf(card), x, 121, 10))}</g>`,
];

const jester = () => html`
  <path
    d="M28 88C28 70 22 62 12 70c0-26 24-24 31-6 0-14 2-22 7-30 5 8 7 16 7 30 7-18 31-20 31 6-10-8-16 0-16 18z"
  />
  <rect class="gold" x="26" y="86" width="48" height="10" rx="4" />
  ${[
    [12, 75],
    [50, 31],
    [88, 75],
  ].map(([x, y]) => html`<circle class="gold" cx=${x} cy=${y} r="5.5" />`)}
  ${["H", "S", "D", "C"].map((suit, place) => pip(suit, 23 + place * 18, 116, 14))}
`;

/** @param {string} card */
function artwork(card) {
  if (card === JOKER) return jester();
  const [rank, suit] = [rankOf(card), suitOf(card)];
  if (rank === "A") return [html`<text class="small" x="8" y="29">A</text>`, pip(suit, 50, 77, 66)];
  return [
    html`<text
      x=${rank === "10" ? 6 : 10}
      y="38"
      textLength=${rank === "10" ? 50 : undefined}
      lengthAdjust="spacingAndGlyphs"
      >${rank}</text
    >`,
    pip(suit, 77, 23, 27),
    html`<rect
      class=${rank in COURTS ? "frame court" : "frame"}
      x="9"
      y="46"
      width="82"
      height="85"
      rx="5"
    />`,
    rank in COURTS ? portrait(card) : pips(card),
  ];
}

/** @type {Map<string, import("./dom.js").View>} */
const drawn = new Map();

/** @param {string} card A card, an ace or the joker. The index is large, to be read from afar. */
export function face(card) {
  const colour = card === JOKER ? "purple" : isRed(card) ? "red" : "black";
  if (!drawn.has(card)) {
    drawn.set(
      card,
      html`<svg class="face ${colour}" viewBox="0 0 100 140" aria-hidden="true">
        ${artwork(card)}
      </svg>`,
    );
  }
  return drawn.get(card);
}
