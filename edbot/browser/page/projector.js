/** The host's screens, made to be read from the back of a room. */

import { dealerButton, nameForm, nextSteps, picker, select, settings, tick } from "./controls.js";
import { keep } from "./device.js";
import { button, classes, html, icon, iconButton } from "./dom.js";
import {
  aces,
  back,
  board,
  chip,
  closing,
  confetti,
  figures,
  nextGame,
  openToday,
  outcomeOf,
  podium,
  ranking,
  teamScores,
} from "./results.js";
import { change, isPast, save, send, sound, state } from "./state.js";
import { cardsOn, fuse, goal, isInPlay, roundNumber, sceneOf } from "./table.js";
import { capital, fill, words } from "./words.js";

/** @typedef {import("./dom.js").Screen} Screen */
/** @typedef {(table: Wire.Table, room: Wire.Room) => Screen} HostsScreen */

const LONELY_AFTER_MS = 45_000;
const MANY_GUESTS = 12;
let cheeredRun = 0;

/** @param {Wire.View} view @returns {Screen} */
export function projector(view) {
  const { table } = view;
  const room = view.room ?? {};
  const guest = typeof state.sheet === "number" && state.guests.get(state.sheet);
  if (room.closed) return closed(room, room.closed);
  if (guest) return guestSheet(guest);
  if (isInPlay(table)) return playing(view, room);
  if (state.sheet === "today") return today();
  if (state.sheet === "close") return closeSheet();
  if (state.sheet === "settings") {
    return settings(
      table,
      tick(words.typedNames, room.typed_names, (typed_names) =>
        send({ type: "arrange", typed_names }),
      ),
    );
  }
  return table.phase === "lobby" || table.phase === "paused"
    ? lobby(table, room)
    : result(table, room);
}

function toggleSound() {
  keep("muted", !state.isMuted);
  change({ isMuted: !state.isMuted });
}

/** @param {Wire.Room} room */
const switches = ({ locked }) => [
  iconButton(locked ? "locked" : "unlocked", locked ? words.unlock : words.lock, () =>
    send({ type: "arrange", locked: !locked }),
  ),
  iconButton(
    state.isMuted ? "muted" : "sound",
    state.isMuted ? words.unmute : words.mute,
    toggleSound,
  ),
];

const askToClose = () => change({ sheet: "close" });

/** @type {(heading: string, room: Wire.Room) => import("./dom.js").View} */
const header = (heading, room) => html`
  <div class="bar">
    <h1 class="brand">${heading}</h1>
    <div class="row">
      ${button(words.today, openToday)} ${button(words.close, askToClose)} ${switches(room)}
    </div>
  </div>
  ${expiry(room)}
`;

/** On a public bot. @param {Wire.Room} room */
const expiry = ({ kept_days: days }) =>
  days &&
  html`<div class="row expiry">
    <p class="faint">${fill(words.erased, { days })}</p>
    ${button(words.csv, () => send({ type: "ask_csv" }))}
  </div>`;

/** @param {string} link */
const shortened = (link) => link.replace(/^http:\/\/|\/$/g, "");

/** @type {(room: Wire.Room, isLarge?: boolean) => import("./dom.js").View} */
function invitation({ locked }, isLarge = false) {
  if (!state.desk || (locked && !isLarge)) return undefined;
  const { address, qr, addresses } = state.desk;
  const labels = Object.fromEntries(addresses.map((one) => [one, shortened(one)]));
  const choose = (/** @type {string} */ chosen) => send({ type: "arrange", address: chosen });
  return html`
    <section class=${classes("panel invitation", isLarge && "large")}>
      ${isLarge && html`<h2>${locked ? words.locked : words.scan}</h2>`}
      <div class="qr">${locked ? icon("locked") : html`<img src=${qr} alt=${words.qr} />`}</div>
      <p class="address" dir="ltr">
        ${shortened(address)
          .split(/(?=[:/])/)
          .map((part) => html`<wbr />${part}`)}
      </p>
      ${isLarge && addresses.length > 1 && select(words.address, labels, address, choose)}
    </section>
  `;
}

/** @param {Wire.Room} room */
function guestList({ kept_days: isPublic }) {
  const guests = [...state.guests.values()].reverse();
  const empty = () =>
    !isPublic && isPast(LONELY_AFTER_MS)
      ? html`<p class="panel" role="status">${words.nobodyCame}</p>`
      : html`<p class="faint">${words.nobodyYet}</p>`;
  return html`
    <section class=${classes("guests", guests.length > MANY_GUESTS && "many")}>
      <h2>${words.guests} <b class="score">${guests.length}</b></h2>
      ${
        guests.length
          ? html`<ul>
              ${guests.map(
                (guest) => html`
                  <li key=${guest.id}>
                    ${button(
                      html`${chip(guest)}<bdi class="name">${guest.name}</bdi
                        >${!guest.is_here && html`<small>${words.away}</small>`}`,
                      () => change({ sheet: guest.id }),
                      guest.is_here ? "" : "away",
                    )}
                  </li>
                `,
              )}
            </ul>`
          : empty()
      }
    </section>
  `;
}

/** A pause shows it too, so that the host can let people in, or see to a name. @type {HostsScreen} */
const lobby = (table, room) => ({
  name: table.phase,
  body: html`
    ${header(table.phase === "paused" ? words.paused : "Early Detection", room)}
    <div class="halves">
      ${invitation(room, true)}
      <div class="stack">
        ${guestList(room)} ${aces()}
        ${table.phase === "paused" ? html`<div class="panel"><div class="row">${nextSteps(table)}</div></div>` : picker(table)}
      </div>
    </div>
  `,
  look: "stage",
});

/** @type {(view: Wire.View, room: Wire.Room) => Screen} */
function playing(view, room) {
  const { table } = view;
  const scene = sceneOf(view);
  const { progress } = state;
  const counted = progress?.run === table.run && progress.round === scene.number && progress;
  return {
    name: "play",
    look: "stage split",
    body: html`
      <div class="stack">
        ${goal(scene)} ${fuse(table, scene)} ${cardsOn(scene)} ${dealerButton(table)}
      </div>
      <div class="stack">
        <div class="row">
          ${iconButton("pause", words.pause, () => send({ type: "pause" }))}
          ${iconButton("stop", words.stop, () => send({ type: "stop" }))} ${switches(room)}
        </div>
        <section class="scores">
          <h2>${roundNumber(table, scene)}</h2>
          ${table.tournament && html`<p class="faint">${capital(fill(words.gameOf, { number: table.tournament.game, total: table.tournament.games }))}</p>`}
          <p
            class="answered"
            style=${{ "--share": counted ? counted.answered / (counted.of || 1) : 0 }}
          >
            ${counted && fill(words.answered, { number: counted.answered, total: counted.of })}
          </p>
          ${teamScores(table.teams)} ${ranking(table.rows ?? [])}
        </section>
        ${invitation(room)}
      </div>
    `,
  };
}

/** @type {HostsScreen} */
function result(table, room) {
  const { heading, rows, teams, isFinal } = outcomeOf(table);
  if (cheeredRun !== table.run) sound("podium");
  cheeredRun = table.run;
  return {
    name: table.phase,
    look: "stage",
    body: html`
      ${header(heading, room)}
      <div class="split">
        <div class="stack ceremony">
          ${teamScores(teams, isFinal)} ${podium(isFinal ? rows : (table.rows ?? []))}
          ${nextGame(table)}
          <div class="row">${nextSteps(table)}</div>
        </div>
        <div class="stack">
          <section class="scores">
            <h2>${table.tournament ? words.tournament : words.scores}</h2>
            ${ranking(rows)}
          </section>
          ${invitation(room)}
        </div>
      </div>
      ${isFinal && rows.some(({ score }) => score > 0) && confetti()}
    `,
  };
}

/** @param {Wire.Closing} counts */
const totals = ({ guests, games }) =>
  html`<div class="panel">
    ${figures([
      [words.guests, guests],
      [words.games, games],
    ])}
  </div>`;

/** @returns {Screen} */
const today = () => ({
  name: "today",
  look: "column wide",
  body: html`
    <h1>${words.today}</h1>
    ${state.today && html`<p class="faint">${words.guests}: ${state.today.guests} · ${words.games}: ${state.today.games}</p>`}
    <div class="row">
      ${back()} ${button(words.csv, () => send({ type: "ask_csv" }))}
      ${button(words.close, askToClose)}
    </div>

    <div class="boards">
      ${board(words.leaderboard, state.today?.players)} ${board(words.sprint, state.today?.sprints)}
    </div>
  `,
});

/** @param {Wire.Guest} guest @returns {Screen} */
const guestSheet = (guest) => ({
  name: "guest",
  body: html`
    <div class="panel">
      <h1 class="badge">${chip(guest)}<bdi>${guest.name}</bdi></h1>
      ${nameForm(words.name, guest.name, (name) => send({ type: "rename", guest: guest.id, name }))}
      ${button(words.roll, () => send({ type: "rename", guest: guest.id }))}
      ${button(words.remove, () => send({ type: "remove", guest: guest.id }), "danger")}
    </div>
    <div class="row">${back()}</div>
  `,
});

/** @returns {Screen} */
const closeSheet = () => ({
  name: "close",
  body: html`
    <div class="panel">
      <h1>${words.close}</h1>
      <p>${words.closeWarning}</p>
      ${button(words.close, () => send({ type: "close" }), "danger")}
      ${button(words.cancel, () => change({ sheet: undefined }))}
    </div>
  `,
});

/** @type {(room: Wire.Room, counts: Wire.Closing) => Screen} */
function closed(room, counts) {
  const { csv } = state;
  const steps = [
    csv && button(words.csv, () => save(csv)),
    button(words.reopen, () => send({ type: "reopen" })),
  ];
  return closing(room, [totals(counts), html`<div class="row">${steps}</div>`]);
}
