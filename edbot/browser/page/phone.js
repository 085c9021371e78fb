/** A player's screens. */

import {
  deal,
  dealerButton,
  levels,
  nameForm,
  nextSteps,
  openSettings,
  settings,
  terms,
} from "./controls.js";
import { closeApp } from "./device.js";
import { button, html, iconButton } from "./dom.js";
import { lesson, practise } from "./lesson.js";
import {
  aces,
  back,
  board,
  chip,
  closing,
  confetti,
  figures,
  message,
  nextGame,
  openToday,
  outcomeOf,
  podium,
  ranking,
  teamScores,
  title,
} from "./results.js";
import { local, secondsUntil, send, state } from "./state.js";
import {
  cardsOn,
  fuse,
  goal,
  isInPlay,
  roundNumber,
  sceneOf,
  scoreOf,
  verdictLine,
} from "./table.js";
import { duration, figure, fill, nameOf, ordinal, placeOf, words } from "./words.js";

/** @typedef {import("./dom.js").Screen} Screen */
/** @typedef {(view: Wire.View, you: Wire.You) => Screen} PlayersScreen */

/** @param {Wire.View} view @returns {Screen} */
export function phone(view) {
  const { table, you, room, app } = view;
  if (room?.closed) return closing(room);
  if (!you) return door(room);
  if (isInPlay(table)) return playing(view, you);
  if (state.sheet === "lesson") return lesson();
  if (state.sheet === "today") return today();
  if (state.sheet === "settings" && view.has_say) return settings(table);
  if (table.phase === "paused") return paused(view, you);
  if (table.phase === "lobby" && app) return app.is_alone ? alone(view) : groupLobby(view, app);
  if (table.phase === "lobby") return lobby(view, you);
  return table.is_sprint ? sprintResult(view, you) : result(view, you);
}

/** @param {Wire.Room | null | undefined} room @returns {Screen} */
const door = (room) => ({
  name: "door",
  body: html`
    ${title()}
    <p>${words.tagline}</p>
    ${room?.locked ? html`<p class="panel">${words.locked}</p>` : button(words.join, () => send({ type: "join" }), "main")}
  `,
});

const sprint = () => send({ type: "sprint" });

/** @param {Wire.View} view */
const pastimes = ({ room, app }) => html`
  <div class="row pastimes">
    ${button(words.practice, practise)} ${(!app || app.is_alone) && button(words.sprint, sprint)}
    ${room && button(words.today, openToday)} ${app && button(words.backToChat, closeApp)}
  </div>
`;

/** @type {(view: Wire.View, you: Wire.You) => import("./dom.js").View} */
const badge = ({ room }, { who }) => html`
  <div class="badge">
    ${chip(who)}
    <bdi aria-live="polite">${nameOf(who)}</bdi>
    ${room && iconButton("dice", words.roll, () => send({ type: "nickname" }))}
  </div>
  ${room?.typed_names && nameForm(words.yourName, who.name, (name) => send({ type: "nickname", name }))}
`;

/** @type {PlayersScreen} */
const lobby = (view, you) => ({
  name: "lobby",
  body: html`
    <h1>${words.joined}</h1>
    <div class="panel">${badge(view, you)}</div>
    <p>${words.hostDeals}</p>
    ${pastimes(view)} ${reminder()}
  `,
});

const reminder = () => html`
  <section class="panel">
    <h2>${words.aces}</h2>
    ${aces()}
    <p class="faint" dir="ltr">${words.courts}</p>
  </section>
`;

/** @type {(view: Wire.View, app: Wire.App) => Screen} */
function groupLobby({ table, has_say }, { title: group, here = [], more_here }) {
  const seconds = table.deals_at && secondsUntil(local(table.deals_at));
  const wait = seconds
    ? fill(words.startsIn, { number: table.tournament?.game ?? 1, seconds })
    : !has_say && words.hostDeals;
  return {
    name: "lobby",
    body: html`
      <h1 class="brand group" dir="auto">${group || words.joined}</h1>
      <section class="panel">
        <h2>${words.atTable}</h2>
        <ul class="row company" aria-live="polite">
          ${here.map((who) => html`<li key=${who.id}>${chip(who)}<bdi class="name">${nameOf(who)}</bdi></li>`)}
          ${more_here && html`<li dir="ltr">+${more_here}</li>`}
        </ul>
        ${terms(table)} ${has_say && deal()}
      </section>
      ${wait && html`<p>${wait}</p>`}
      <div class="row pastimes">
        ${has_say && button(words.gameType, openSettings)} ${button(words.practice, practise)}
      </div>
      ${reminder()}
    `,
  };
}

/** @param {Wire.View} view @returns {Screen} */
const alone = ({ table }) => ({
  name: "alone",
  body: html`
    <div class="panel">
      <h1 class="group">${words.race}</h1>
      <div class="row snug">${levels(table)}</div>
      ${terms(table)} ${deal()}
    </div>
    <div class="row pastimes">
      ${button(words.sprint, sprint)} ${button(words.practice, practise)}
      ${button(words.gameType, openSettings)}
    </div>
    ${reminder()}
  `,
});

/** @type {PlayersScreen} */
function playing(view, you) {
  const { table } = view;
  const [scene, score] = [sceneOf(view), scoreOf(table, you)];
  const leave = table.is_sprint
    ? iconButton("close", words.stop, () => send({ type: "back" }))
    : view.has_say && iconButton("pause", words.pause, () => send({ type: "pause" }));
  return {
    name: "play",
    look: "play",
    body: html`
      <div class="bar">
        <span class="me">
          ${chip(you.who)}
          <bdi class="name">${you.team ? words.teams[you.team] : nameOf(you.who)}</bdi>
          <b key=${score} class="score" dir="ltr"
            ><span class="unseen">${words.points} </span>${figure(score)}</b
          >
        </span>
        ${roundNumber(table, scene)} ${leave}
      </div>
      ${goal(scene)} ${fuse(table, scene)} ${cardsOn(scene)}
      ${dealerButton(table) || verdictLine(view, scene)}
    `,
  };
}

/** @type {PlayersScreen} */
const paused = ({ table, has_say }) => ({
  name: "paused",
  body: html`
    <h1>${words.paused}</h1>
    ${has_say && html`<div class="row">${nextSteps(table)}</div>`}
    <div class="panel">${aces()}</div>
    ${Boolean(table.rows?.length) && board(words.scores, table.rows)}
  `,
});

/** @type {(you: Wire.You, place: string) => import("./dom.js").View} */
const ownResult = ({ result: own, score = 0 }, place) =>
  own
    ? [
        html`<p class="my-place">${place}</p>`,
        figures([
          [words.points, figure(score)],
          [words.time, duration(own.ms)],
          [words.misses, own.misses],
        ]),
      ]
    : html`<p>${words.didNotPlay}</p>`;

/** @type {PlayersScreen} */
function result(view, you) {
  const { table, room, has_say } = view;
  const { heading, rows, teams, isFinal } = outcomeOf(table);
  const place = you.place ? placeOf(you.place, table) : "";
  return {
    name: "result",
    body: html`
      <h1>${words.gameOver}</h1>
      <div class="panel">
        <div class="badge">${chip(you.who)}<bdi>${nameOf(you.who)}</bdi></div>
        ${ownResult(you, place)}
      </div>
      ${nextGame(table)} ${has_say && html`<div class="row">${nextSteps(table)}</div>`}
      ${table.tournament && html`<h2>${isFinal ? heading : words.tournament}${you.tournament_place && ` · ${ordinal(you.tournament_place)}`}</h2>`}
      ${teamScores(teams, isFinal)} ${podium(rows)} ${isFinal && pastimes(view)}
      ${rows.length > 3 && html`<div class="panel">${ranking(rows.slice(3))}</div>`}
      ${isFinal && room && message(room)}
      ${isFinal && (you.tournament_place ?? you.place) === 1 && Boolean(you.score) && confetti()}
    `,
  };
}

/** @type {PlayersScreen} */
const sprintResult = (view, you) => ({
  name: "sprint result",
  body: html`
    <h1>${words.gameOver}</h1>
    <div class="panel">
      ${badge(view, you)}
      ${ownResult(you, you.place ? `${words.today}: ${ordinal(you.place)}` : "")}
    </div>
    ${button(words.again, sprint, "main")}
    <div class="row">
      ${button(words.back, () => send({ type: "back" }))}
      ${view.room && button(words.nextVisitor, () => send({ type: "next_visitor" }))}
    </div>
    ${view.room && [board(`${words.today} · ${words.sprint}`, state.today?.sprints), message(view.room)]}
  `,
});

/** @returns {Screen} */
const today = () => ({
  name: "today",
  body: html`
    <h1>${words.today}</h1>
    ${board(words.leaderboard, state.today?.players)} ${board(words.sprint, state.today?.sprints)}
    <div class="row">${back()}</div>
  `,
});
