/** What both the phone and the projector show around a game: people, tables and the podium. */

import { ACES, face } from "./cards.js";
import { button, classes, html } from "./dom.js";
import { change, local, secondsUntil, send, state } from "./state.js";
import { capital, duration, figure, fill, nameOf, ordinal, words } from "./words.js";

const CONFETTI = 40;

export const title = () => html`
  <div class="fan">
    ${ACES.map((ace, place) => html`<span class="card" style=${{ "--turn": place - 1.5 }}>${face(ace)}</span>`)}
  </div>
  <h1 class="brand" lang="en">Early Detection</h1>
`;

export const aces = () => html`
  <ul class="aces" aria-label=${words.aces}>
    ${ACES.map((ace) => html`<li><span class="card" role="img" aria-label=${ACE_SIGNS[ace]}>${face(ace)}</span>${capital(words.goals[ace])}</li>`)}
  </ul>
`;

/** @type {Record<string, string>} */
const ACE_SIGNS = { AH: "A♥", AD: "A♦", AC: "A♣", AS: "A♠" };

/** A player's counter, whose colour stays with them. @param {Wire.Who} who */
export const chip = (who) => html`
  <span
    class="chip"
    aria-hidden="true"
    data-seat=${who.id}
    data-initial=${capital([...nameOf(who)][0])}
    style=${{ "--hue": (who.id * 137.5) % 360 }}
  />
`;

/** @param {Wire.Row["team"]} team */
const crest = (team) =>
  team &&
  html`<span role="img" aria-label=${words.teams[team]}>${team === "foxes" ? "🦊" : "🦉"}</span>`;

/** @param {Wire.Row[]} rows */
export const ranking = (rows) => html`
  <ol class="ranking">
    ${rows.map(
      ({ place, who, score, team, ms, misses }) => html`
        <li key=${who.id} class=${classes(who.id === state.view?.you?.who.id && "mine")}>
          <span class="place">${place}</span>
          ${chip(who)}
          <span class="name"><bdi>${nameOf(who)}</bdi></span>
          ${crest(team)}
          ${Boolean(misses) && html`<span class="faint" role="img" aria-label="${words.misses}: ${misses}">✕${misses}</span>`}
          <b><bdi>${ms == null ? figure(score) : duration(ms)}</bdi></b>
        </li>
      `,
    )}
  </ol>
`;

/** @param {[string, string | number][]} named */
export const figures = (named) => html`
  <dl class="figures">
    ${named.map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd><bdi>${value}</bdi></dd>
        </div>`,
    )}
  </dl>
`;

/** @param {Record<string, number> | undefined} teams */
export function teamScores(teams = {}, isFinal = false) {
  const [first, second] = Object.entries(teams).sort((a, b) => b[1] - a[1]);
  if (!second) return undefined;
  const outcome =
    first[1] === second[1]
      ? words.teamsLevel
      : fill(words.teamWins, { team: words.teams[first[0]] });
  return html`
    <div class="teams">
      ${isFinal && html`<h2>${outcome}</h2>`}
      <p class="row">
        ${Object.entries(teams).map(([team, score]) => html`<span>${words.teams[team]} <b>${figure(score)}</b></span>`)}
      </p>
    </div>
  `;
}

/** What a game's end shows: in a tournament, the table over all its games. @param {Wire.Table} table */
export function outcomeOf({ tournament, rows = [], teams, phase }) {
  const isFinal = phase === "over";
  if (!tournament?.rows?.length) return { heading: words.gameOver, rows, teams, isFinal };
  return {
    heading: tournament.is_over ? words.tournamentOver : words.gameOver,
    rows: tournament.rows,
    teams: tournament.teams,
    isFinal,
  };
}

/** @param {Wire.Row[]} rows */
export function podium(rows) {
  const best = rows.slice(0, 3);
  if (!best.some(({ score }) => score > 0)) return html`<p>${words.nobodyScored}</p>`;
  return html`
    <ol class="podium">
      ${best.map(
        ({ place, who, score }) => html`
          <li key=${who.id} style=${{ "--place": place }}>
            ${chip(who)}
            <bdi>${nameOf(who)}</bdi>
            <div class="step place-${place}">
              <b>${ordinal(place)}</b><span dir="ltr">${figure(score)}</span>
            </div>
          </li>
        `,
      )}
    </ol>
  `;
}

export const confetti = () => html`
  <div class="confetti" aria-hidden="true">
    ${Array.from({ length: CONFETTI }, (_, n) => html`<i style=${{ "--across": n / CONFETTI, "--lag": (n * 0.618) % 1, "--hue": n * 47 }} />`)}
  </div>
`;

/** @param {Wire.Table} table */
export function nextGame({ tournament, deals_at, phase }) {
  if (!tournament || phase !== "break") return undefined;
  if (deals_at == null) return html`<p>${words.paused}</p>`;
  return html`<p>
    ${fill(words.startsIn, { number: tournament.game, seconds: secondsUntil(local(deals_at)) || 0 })}
  </p>`;
}

export function openToday() {
  send({ type: "ask_today" });
  change({ sheet: "today" });
}

export const back = () => button(words.back, () => change({ sheet: undefined }));

/** @type {(heading: string, rows: Wire.Row[] | undefined) => import("./dom.js").View} */
export const board = (heading, rows) => html`
  <section class="panel">
    <h2>${heading}</h2>
    ${rows?.length ? ranking(rows) : html`<p class="faint">${rows ? words.noGames : "…"}</p>`}
  </section>
`;

/** @param {Wire.Room} room */
export const message = ({ message: text, link }) => html`
  <div class="panel">
    <p class="message" dir="auto">${text || words.credit}</p>
    ${link && html`<a href=${link} target="_blank" rel="noopener noreferrer" dir="ltr">${link.replace(/^https?:\/\/|\/$/g, "")}</a>`}
  </div>
`;

/** @type {(room: Wire.Room, more?: import("./dom.js").View) => import("./dom.js").Screen} */
export const closing = (room, more) => ({
  name: "closed",
  body: [title(), html`<h2>${words.closed}</h2>`, message(room), more],
});
