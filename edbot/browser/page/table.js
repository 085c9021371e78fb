/** The table in play: the ace, the cards, a touch, and the clock that times it. */

import { JOKER, face, isEven, wantsLowest } from "./cards.js";
import { classes, html, icon } from "./dom.js";
import { claim, isPast, local, roundOf, scores, secondsUntil, sound, state } from "./state.js";
import { capital, fill, nameOf, placeOf, plainSuits, words } from "./words.js";

const DEALING_MS = 450;
const BRIEF = 18;
const CARD_SHAPE = 1.4;
const KEYS = ["QWERTY", "ASDFGH", "ZXCVBN", "JKL"];

/**
 * @typedef {object} Slot
 * @property {string | null} card
 * @property {boolean} [isDown]
 * @property {boolean} [isNew] It has just been turned up.
 * @property {"touched" | "right" | "wrong" | "late"} [mark]
 * @property {Wire.Who} [taker]
 *
 * @typedef {object} Scene
 * @property {"dealing" | "open" | "ended"} stage
 * @property {number} number
 * @property {string} [flip]
 * @property {Slot[]} slots
 * @property {boolean} [hints]
 * @property {number} [frozenFor] Seconds.
 * @property {boolean} [isResting] The cards are dimmed.
 * @property {(card: string, at: number) => void} [touch]
 */

let columns = 4;
let spoken = "";
/** @type {Scene["touch"]} */
let touchNow;
/** @type {EventTarget | null} */
let pressed = null;
/** @type {WeakSet<Element>} */
const flown = new WeakSet();
/** @type {WeakMap<Element, number>} */
const rowTops = new WeakMap();
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const announcement = () => spoken;

/** @param {Wire.Table} table */
export const isInPlay = (table) => table.phase === "playing" || !isPast(state.lastLookUntil);

/** @param {Wire.View} view @returns {Scene} */
export function sceneOf(view) {
  const { run, round, last } = view.table;
  if (round && isPast(local(round.turns_at))) return openRound(view, round);
  const wasShown = round && state.shown.round === roundOf({ run, round: round.number });
  const before = wasShown ? undefined : last;
  if (before && (!round || !isPast(local(round.turns_at) - DEALING_MS))) {
    const marks = marksIn(view, before.number);
    spoken = before.taken.map(({ card, who }) => `${nameOf(who)}: ${words.cards[card]}`).join(". ");
    /** @type {Slot[]} */
    const slots = before.cards.map((card) => ({
      card,
      mark: card && before.right.includes(card) ? "right" : marks.get(card),
      taker: takerOf(card, before.taken),
    }));
    return { stage: "ended", number: before.number, flip: before.flip, slots, isResting: true };
  }
  if (!before) spoken = words.ready;
  const slots = (round?.cards ?? []).map((card, slot) => ({
    card,
    isDown: before?.cards[slot] !== card,
  }));
  return { stage: "dealing", number: round?.number ?? 1, slots };
}

/** @type {(view: Wire.View, round: Wire.Round) => Scene} */
function openRound(view, { number, turns_at, flip, cards, taken = [] }) {
  const { run, options, last } = view.table;
  const round = roundOf({ run, round: number });
  if (state.shown.round !== round || state.shown.turnsAt !== turns_at) {
    // This runs within the frame that shows the ace.
    state.shown = { round, turnsAt: turns_at, at: performance.now() };
    sound("flip");
  }
  spoken = `${capital(words.goals[flip])}. ${cards.flatMap((card) => (card ? words.cards[card] : [])).join(", ")}`;
  const marks = marksIn(view, number);
  const isSpent = () => options.includes("crowd") && marksIn(view, number).size > 0;
  const frozen = frozenFor(view, number);
  const isResting = Boolean(view.you?.waits || frozen || isSpent());
  /** @type {Scene["touch"]} */
  const touch = (card, at) => {
    if (isSpent() || marksIn(view, number).has(card) || at < state.shown.at) return;
    claim({ type: "touch", run, round: number, card, ms: at - state.shown.at });
  };
  return {
    stage: "open",
    number,
    flip,
    slots: cards.map((card, slot) => ({
      card,
      isNew: last?.cards[slot] !== card,
      mark: marks.get(card),
      taker: takerOf(card, taken),
    })),
    hints: options.includes("hints"),
    frozenFor: frozen,
    isResting,
    touch: view.you && !isResting ? touch : undefined,
  };
}

/** @type {(card: string | null, taken: Wire.Taken[]) => Wire.Who | undefined} */
const takerOf = (card, taken) => taken.find((one) => one.card === card)?.who;

/** How this player's own claims stand. @param {Wire.View} view @param {number} number */
function marksIn({ table, you }, number) {
  /** @param {{run: number, round: number}} one */
  const belongs = (one) => one.run === table.run && one.round === number;
  /** @type {Map<string | null, Slot["mark"]>} */
  const marks = new Map(state.touches.filter(belongs).map(({ card }) => [card, "touched"]));
  const stored = Object.entries((number === table.round?.number && you?.claims) || {});
  const heard = state.verdicts.filter(belongs);
  for (const { card, verdict } of [
    ...stored.map(([c, v]) => ({ card: c, verdict: v })),
    ...heard,
  ]) {
    if (scores(verdict)) marks.set(card, "right");
    else if (verdict === "wrong" || verdict === "late") marks.set(card, verdict);
  }
  return marks;
}

/** With the points of verdicts that came after the view. @param {Wire.Table} table @param {Wire.You} you */
export function scoreOf({ run, round }, { score = 0, claims = {} }) {
  const later = state.verdicts.filter(
    (one) => one.run === run && one.round === round?.number && !(one.card in claims) && one.points,
  );
  // A claim that was sent again is answered again.
  return [...new Map(later.map(({ card, points = 0 }) => [card, points])).values()].reduce(
    (sum, points) => sum + points,
    score,
  );
}

/** In whole seconds. @param {Wire.View} view @param {number} round */
function frozenFor({ table, you }, round) {
  if (state.frozen.round === roundOf({ run: table.run, round }))
    return secondsUntil(state.frozen.until);
  return you?.frozen_until_at ? secondsUntil(local(you.frozen_until_at)) : 0;
}

/** The line under a player's cards. @param {Wire.View} view @param {Scene} scene */
export function verdictLine(view, { number, stage }) {
  const { table, you } = view;
  const newest = state.verdicts.filter(({ run }) => run === table.run).pop();
  const isCurrent =
    newest?.round === number || (stage === "dealing" && newest?.round === number - 1);

  if (you?.waits) return remark(words.latecomer);
  const standing =
    stage !== "open" && you?.place && (table.players ?? 0) > 1 ? placeOf(you.place, table) : "";
  if (!newest || !isCurrent) return remark(stage === "open" ? words.courts : standing, "faint");
  const look = scores(newest.verdict) ? "right" : newest.verdict;
  const text = plainSuits(newest.text);
  if (text.length > BRIEF) return remark(text, look);
  return remark(
    [html`<bdi>${text}</bdi>`, standing && html`<small class="faint"> · ${standing}</small>`],
    `${look} brief`,
  );
}

/** @type {(text: import("./dom.js").View, look?: string) => import("./dom.js").View} */
export const remark = (text, look = "") =>
  html`<p
    class="verdict ${look}"
    role="status"
    aria-live=${text === words.courts ? "off" : "polite"}
  >
    <span>${text}</span>
  </p>`;

/** @param {Scene} scene */
export function goal({ stage, flip }) {
  if (!flip) {
    return html`<div class="goal waiting">
      <span key="back" class="card back" />
      <h1>${words.ready}</h1>
    </div>`;
  }
  const isOpen = stage === "open";
  return html`
    <div class=${classes("goal", !isOpen && "waiting")}>
      <span key=${flip} class="card turned">${face(flip)}</span>
      <h1>
        ${isOpen ? capital(words.goals[flip]) : fill(words.lastRound, { claims: words.goals[flip] })}
      </h1>
      ${isOpen && icon(flip === JOKER ? "both" : wantsLowest(flip) ? "down" : "up")}
    </div>
  `;
}

/** A crowd's time, burning down. @param {Wire.Table} table @param {Scene} scene */
export function fuse({ round }, { stage }) {
  const style = round?.seconds &&
    stage === "open" && {
      "--seconds": `${round.seconds}s`,
      animationDelay: `${Math.round(local(round.turns_at) - state.shown.at)}ms`,
    };
  return html`<div class="fuse">${style && html`<i key=${round.number} style=${style} />`}</div>`;
}

/** @param {Wire.Table} table @param {Scene} scene */
export function roundNumber({ rounds, cards_left = 0 }, { number }) {
  const text = rounds
    ? fill(words.roundOf, { number, total: rounds })
    : words.cardsLeft[cards_left];
  return html`<span class="round-number">${capital(text)}</span>`;
}

/** @param {Scene} scene */
export function cardsOn(scene) {
  const seconds = scene.frozenFor ?? 0;
  touchNow = scene.touch;
  return html`
    <div class=${classes("cards", scene.stage, scene.isResting && "resting")}>
      <div>${scene.slots.map((slot, place) => slotOn(scene, slot, place))}</div>
      ${Boolean(seconds) && html`<p class="frozen">${fill(words.frozen, { seconds })}</p>`}
    </div>
  `;
}

/**
 * A slot keeps its button from round to round, so that the keyboard's focus stays where it is.
 * @type {(scene: Scene, slot: Slot, place: number) => import("./dom.js").View}
 */
function slotOn({ stage, hints, touch }, { card, isDown, isNew, mark, taker }, place) {
  const up = isDown ? null : card;
  const look = classes(
    "card",
    !card && "empty",
    card && isDown && "back",
    isNew && !mark && !taker && "turned",
    mark,
    taker && "taken",
  );
  const parity = up && isEven(up) ? "even" : "odd";
  const ticked = (mark === "right" || mark === "wrong") && !taker;
  const inside = up && [
    face(up),
    hints &&
      !taker &&
      html`<span class="hint ${parity}" id="hint-${place}">${words[parity]}</span>`,
    ticked && html`<span class="mark">${icon(mark === "right" ? "tick" : "close")}</span>`,
  ];
  const label = up ? words.cards[up] : words.faceDown;
  return html`
    <div class="slot" style=${{ "--slot": place, "--tilt": (((place * 7) % 5) - 2) * 0.6 }}>
      ${
        state.role === "host"
          ? html`<div class=${look} role="img" aria-label=${label}>${inside}</div>`
          : html`<button
              type="button"
              class=${look}
              data-card=${up && !taker ? up : undefined}
              aria-label=${label}
              aria-describedby=${hints && up && !taker ? `hint-${place}` : undefined}
              aria-disabled=${!(touch && up && !taker && stage === "open")}
              onPointerDown=${press}
              onClick=${press}
            >
              ${inside}
            </button>`
      }
      ${taker && html`<bdi key=${card} class="taker" data-taker=${taker.id}>${nameOf(taker)}</bdi>`}
    </div>
  `;
}

/** A finger counts as it lands. Keyboards and screen readers only click. @param {MouseEvent} event */
function press(event) {
  const isEcho = event.type === "click" && event.detail > 0 && pressed === event.currentTarget;
  pressed = event.type === "click" ? null : event.currentTarget;
  if (!isEcho && event.button === 0) touchButton(event.currentTarget, event.timeStamp);
}

/** @type {(target: unknown, at: number) => void} */
function touchButton(target, at) {
  if (target instanceof HTMLElement && target.dataset.card) touchNow?.(target.dataset.card, at);
}

/** @returns {HTMLElement[]} */
const cardButtons = () => Array.from(document.querySelectorAll("button.card"));

/** @param {number} place */
const keyFor = (place) => KEYS[Math.floor(place / columns)][place % columns];

/** The keys lie as the cards do, and the arrows move among them. @param {KeyboardEvent} event */
export function pressKey(event) {
  const buttons = cardButtons();
  if (!buttons.length || event.ctrlKey || event.metaKey || event.altKey) return;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (step) {
    const from = buttons.findIndex((one) => one === document.activeElement);
    buttons[from < 0 ? 0 : from + step]?.focus();
    event.preventDefault();
  } else if (!event.repeat) {
    const key = /^\w$/.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
    touchButton(
      buttons.find((_, place) => keyFor(place) === key),
      event.timeStamp,
    );
  }
}

/** What needs the screen's measures. */
export function afterDrawing() {
  const cards = document.querySelector(".cards");
  if (!(cards instanceof HTMLElement)) return;
  fit(cards, cards.querySelectorAll(".slot").length);
  cardButtons().forEach((one, place) => one.parentElement?.setAttribute("data-key", keyFor(place)));
  for (const tag of cards.querySelectorAll(".taker")) {
    if (!flown.has(tag)) fly(tag);
    flown.add(tag);
  }
  document.querySelectorAll(".scores li").forEach(slide);
}

/** Let a row of the running table glide to its new place. @param {Element} row */
function slide(row) {
  const top = /** @type {HTMLElement} */ (row).offsetTop;
  const drop = (rowTops.get(row) ?? top) - top;
  rowTops.set(row, top);
  if (drop && !stillness.matches)
    row.animate([{ transform: `translateY(${drop}px)` }, {}], {
      duration: 450,
      easing: "ease-in-out",
    });
}

/** Lay them out in whichever grid makes them largest. @type {(cards: HTMLElement, count: number) => void} */
function fit(cards, count) {
  const { clientWidth: width, clientHeight: height } = cards;
  const gap = Math.max(6, Math.min(width, height) / 36);
  const grids = [3, 4, 6].map((across) => {
    const down = Math.ceil(count / across);
    const size = Math.min(
      (width - gap * across) / across,
      (height - gap * down) / down / CARD_SHAPE,
    );
    return { across, size, merit: count % across ? size * 0.9 : size };
  });
  const best = grids.reduce((one, other) => (other.merit > one.merit ? other : one));
  columns = best.across;
  cards.style.cssText = `--columns: ${columns}; --card: ${Math.floor(best.size)}px; --gap: ${gap}px`;
}

/** Send a taken card to its taker's chip, or off the table's far side. @param {Element} tag */
function fly(tag) {
  sound("take");
  const card = tag.previousElementSibling;
  if (!card || stillness.matches) return;
  const from = card.getBoundingClientRect();
  const seat = document.querySelector(`[data-seat="${tag.getAttribute("data-taker")}"]`);
  const to = seat?.getBoundingClientRect() ?? new DOMRect(innerWidth / 2, -from.height, 0, 0);
  const copy = Object.assign(document.createElement("div"), { className: "card flying" });
  copy.append(...Array.from(card.querySelectorAll(".face"), (one) => one.cloneNode(true)));
  copy.style.cssText = `left: ${from.x}px; top: ${from.y}px; --card: ${card.clientWidth}px`;
  const [x, y] = [
    to.x + (to.width - from.width) / 2 - from.x,
    to.y + (to.height - from.height) / 2 - from.y,
  ];
  const path = [
    { transform: "none" },
    { transform: "scale(1.12) rotate(-4deg)", offset: 0.25, easing: "ease-in" },
    { transform: `translate(${x}px, ${y}px) scale(0.15) rotate(200deg)` },
  ];
  document.body.append(copy);
  copy.animate(path, 550).onfinish = () => copy.remove();
}
