/** For whoever has the say: choosing a game, dealing it, pausing and stopping. */

import { button, html } from "./dom.js";
import { back } from "./results.js";
import { change, send, state } from "./state.js";
import { words } from "./words.js";

const USUAL_GAMES = 3;
const GAMES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** @typedef {import("./dom.js").View} View */

/** @type {(name: string, labels: Record<string, string>, chosen: string | undefined, choose: (word: string) => void) => View} */
export const select = (name, labels, chosen, choose) => html`
  <label>
    <span class="faint">${name}</span>
    <select
      value=${chosen}
      onChange=${(/** @type {{target: HTMLSelectElement}} */ { target }) => choose(target.value)}
    >
      ${Object.entries(labels).map(([word, label]) => html`<option value=${word}>${label}</option>`)}
    </select>
  </label>
`;

/** @type {(label: string, isOn: boolean | undefined, set: (isOn: boolean) => void) => View} */
export const tick = (label, isOn, set) => html`
  <label class="tick">
    <input type="checkbox" checked=${Boolean(isOn)} onChange=${() => set(!isOn)} />${label}
  </label>
`;

/** @type {(label: string, name: string, save: (name: string) => void) => View} */
export function nameForm(label, name, save) {
  /** @param {Event & {target: HTMLFormElement}} event */
  const submit = (event) => {
    event.preventDefault();
    save(`${new FormData(event.target).get("typed")}`);
  };
  return html`
    <form class="name-form" onSubmit=${submit}>
      <label>
        <span class="faint">${label}</span>
        <input
          key=${name}
          name="typed"
          placeholder=${name}
          required
          maxlength="256"
          dir="auto"
          autocomplete="off"
        />
      </label>
      <button class="button">${words.save}</button>
    </form>
  `;
}

/** @type {(label: string, isOn: boolean, request: Wire.Request) => View} */
const toggle = (label, isOn, request) =>
  html`<button type="button" class="button" aria-pressed=${isOn} onClick=${() => send(request)}>
    ${label}
  </button>`;

const isAlone = () => state.view?.app?.is_alone;

/** The game's length and scoring, in words. @param {Wire.Table} table */
export function terms({ options, tournament }) {
  const [length, size, scoring] = words.choices.map(
    ({ labels }) => options.find((word) => word in labels) ?? "",
  );
  const games = tournament ? [`${words.games}: ${tournament.games}`] : [];
  const facts = [...games, words.choices[0].labels[length], words.choices[1].labels[size]];
  return html`<p class="faint terms">
    <bdi>${facts.join(" · ")}</bdi><br /><bdi
      >${words.meanings[options.includes("relaxed") ? "relaxed" : scoring]}</bdi
    >
  </p>`;
}

/** @param {Wire.Table} table */
const gameTypes = (table) =>
  Object.entries(words.presets)
    .filter(([word]) => !(word === "big" && isAlone()))
    .map(([word, name]) => toggle(name, word === table.preset, { type: "choose", word }));

/** How good the computer is. @param {Wire.Table} table */
export const levels = ({ options }) =>
  words.choices
    .flatMap(({ labels }) => Object.entries(labels))
    .filter(([word]) => word.startsWith("cpu="))
    .map(([word, label]) => toggle(label, options.includes(word), { type: "choose", word }));

export const deal = () => button(words.deal, () => send({ type: "deal" }), "main");
export const openSettings = () => change({ sheet: "settings" });

/** @param {Wire.Table} table */
export const picker = (table) => html`
  <section class="panel picker" aria-label=${words.gameType}>
    <div class="row">
      ${gameTypes(table)}
      ${toggle(words.tournament, Boolean(table.tournament), { type: "choose", games: table.tournament ? 1 : USUAL_GAMES })}
      ${button(words.more, openSettings)}
    </div>
    <div class="deal">${terms(table)} ${deal()}</div>
  </section>
`;

/** @type {(table: Wire.Table, more?: View) => import("./dom.js").Screen} */
export function settings(table, more) {
  const choices = words.choices.map(({ name, labels }) => {
    const chosen = table.options.find((word) => word in labels) ?? Object.keys(labels)[0];
    return select(name, labels, chosen, (word) => send({ type: "choose", word }));
  });
  const counts = Object.fromEntries(GAMES.map((games) => [games, `${games}`]));
  const games = select(words.games, counts, `${table.tournament?.games ?? 1}`, (count) =>
    send({ type: "choose", games: Number(count) }),
  );
  return {
    name: "settings",
    look: "column wide",
    body: html`
      <h1>${words.settings}</h1>
      <div class="panel">
        ${state.view?.app && html`<div class="row snug">${gameTypes(table)}</div>`}
        <div class="choices">${choices}${!isAlone() && games}</div>
        ${terms(table)}${more}
      </div>
      <div class="row pinned">${back()}</div>
    `,
  };
}

/** What can be done with a game that is paused or has ended. @param {Wire.Table} table */
export function nextSteps({ phase, deals_at }) {
  const stop = button(phase === "break" ? words.stopTournament : words.stop, () =>
    send({ type: "stop" }),
  );
  if (phase === "over") {
    return [
      button(words.rematch, () => send({ type: "deal" }), "main"),
      button(words.newGame, () => send({ type: "choose" })),
    ];
  }
  if (phase === "paused" || deals_at == null)
    return [button(words.resume, () => send({ type: "resume" }), "main"), stop];
  return [deal(), button(words.pause, () => send({ type: "pause" })), stop];
}

/** Between rounds, where players deal. @param {Wire.Table} table */
export const dealerButton = ({ round, phase }) =>
  !round && phase === "playing" && html`<div class="row">${deal()}</div>`;
