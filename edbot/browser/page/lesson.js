/** Practice: the bot's lesson, played on the device while the guest waits. */

import { buzz } from "./device.js";
import { button, html, iconButton } from "./dom.js";
import { aces, confetti } from "./results.js";
import { change, isPast, redraw } from "./state.js";
import { cardsOn, goal, remark } from "./table.js";
import { fill, plainSuits, words } from "./words.js";

const PRAISE_MS = 800;

/** @param {number} step */
const begin = (step) => ({ step, tried: /** @type {string[]} */ ([]), endsAt: Infinity });
let learner = begin(0);

export function practise() {
  learner = begin(0);
  change({ sheet: "lesson" });
}

const leave = () => change({ sheet: undefined });

/** @param {string} card */
function touch(card) {
  const { cards, misses } = words.lesson[learner.step];
  learner.tried.push(card);
  if (cards.every((one) => one in misses || learner.tried.includes(one))) {
    learner.endsAt = performance.now() + PRAISE_MS;
  }
  buzz(card in misses ? "wrong" : "right");
  redraw();
}

/** @returns {import("./dom.js").Screen} */
export function lesson() {
  if (isPast(learner.endsAt)) learner = begin(learner.step + 1);
  const { step, tried, endsAt } = learner;
  if (step === words.lesson.length) {
    const body = html`
      <h1>${words.learnt}</h1>
      <div class="panel">${aces()}</div>
      ${button(words.done, leave, "main")} ${confetti()}
    `;
    return { name: "learnt", body };
  }
  const { flip, cards, advice, misses } = words.lesson[step];
  const isDone = endsAt < Infinity;
  /** @type {import("./table.js").Scene} */
  const scene = {
    stage: "open",
    number: step,
    flip,
    slots: cards.map((card) => ({
      card,
      isNew: !tried.includes(card),
      mark: tried.includes(card) ? (card in misses ? "wrong" : "right") : undefined,
    })),
    touch: isDone ? undefined : touch,
  };
  const progress = fill(words.numberOf, { number: step + 1, total: words.lesson.length });
  const latest = tried[tried.length - 1];
  const said = latest ? (misses[latest] ?? (isDone ? words.right : words.otherOne)) : words.courts;
  return {
    name: `lesson ${step}`,
    look: "play",
    body: html`
      <div class="bar">
        <span>${`${words.practice} · ${progress}`}</span>
        ${iconButton("close", words.done, leave)}
      </div>
      ${goal(scene)}
      <p class="advice">${advice}</p>
      ${cardsOn(scene)}
      ${remark(plainSuits(said), latest ? (latest in misses ? "wrong" : "right") : "faint")}
    `,
  };
}
