/** What the page knows, how the server's messages change it, and when it is drawn again. */

import { buzz, credentials, keep, recall } from "./device.js";
import { Line } from "./line.js";
import { play } from "./sound.js";
import { language, loadWords } from "./words.js";

const NOTICE_MS = 5000;
const LAST_LOOK_MS = 1400;

export const state = {
  isConnected: true,
  /** @type {Wire.Welcome["role"]} */
  role: "onlooker",
  view: /** @type {Wire.View | undefined} */ (undefined),
  refusal: /** @type {(Wire.Refused & {until: number}) | undefined} */ (undefined),
  /** What is open in place of the lobby or the result. A number is a guest's id. */
  sheet: /** @type {"today" | "settings" | "close" | "lesson" | number | undefined} */ (undefined),

  today: /** @type {Wire.Today | undefined} */ (undefined),

  /** The round whose ace this device showed last, and when. */
  shown: { round: "", turnsAt: 0, at: 0 },
  /** Claims that await their verdict. */
  touches: recall("touches", /** @type {Wire.Touch[]} */ ([])),
  /** Verdicts on the latest rounds, the newest last. */
  verdicts: /** @type {Wire.Judged[]} */ ([]),
  frozen: { round: "", until: 0 },
  /** Until when the last round stays up, before the result. */
  lastLookUntil: 0,

  desk: /** @type {Wire.Desk | undefined} */ (undefined),
  guests: /** @type {Map<number, Wire.Guest>} */ (new Map()),
  progress: /** @type {Wire.Progress | undefined} */ (undefined),
  csv: /** @type {Wire.Csv | undefined} */ (undefined),
  isMuted: recall("muted", false),
};

export const line = new Line(
  () => ({ type: "hello", language, ...credentials() }),
  (message) => {
    hear(message);
    if (message.type !== "synced" || line.syncs.length === 1) redraw();
  },
  () => change({ isConnected: false }),
);

/** @param {Wire.Request} message */
export const send = (message) => line.send(message);

/** @param {Partial<typeof state>} changes */
export function change(changes) {
  Object.assign(state, changes);
  redraw();
}

/** @param {Parameters<typeof play>[0]} tune */
export function sound(tune) {
  if (state.role === "host" && !state.isMuted) play(tune);
}

// Drawing

let draw = () => {};
let frame = 0;
let alarm = 0;
let alarmAt = Infinity;

/** @param {() => void} drawing */
export function drawWith(drawing) {
  draw = drawing;
  redraw();
}

/** In the next frame, which a hidden tab does not have: what is drawn is seen. */
export function redraw() {
  frame ||= requestAnimationFrame(() => {
    frame = 0;
    alarmAt = Infinity;
    draw();
    clearTimeout(alarm);
    if (alarmAt < Infinity) alarm = setTimeout(redraw, alarmAt - performance.now());
  });
}

/** @param {number} moment By `performance.now()`. If it lies ahead, the page is drawn then. */
export function isPast(moment) {
  if (performance.now() >= moment) return true;
  if (moment < alarmAt) alarmAt = moment;
  return false;
}

/** @param {number} moment The page is drawn again as the count falls. */
export function secondsUntil(moment) {
  const seconds = Math.ceil((moment - performance.now()) / 1000);
  return seconds > 0 && !isPast(moment - (seconds - 1) * 1000) ? seconds : Math.max(seconds - 1, 0);
}

/** @param {number} at On the server's clock. It is never past until that clock is known. */
export const local = (at) => at - line.lead;

// Claims

/** @param {{run: number, round: number}} claim */
export const roundOf = ({ run, round }) => `${run}/${round}`;

/** @param {Wire.Touch[]} touches */
function keepTouches(touches) {
  keep("touches", touches);
  change({ touches });
}

/** @param {Wire.Touch} touch */
export function claim(touch) {
  send(touch);
  keepTouches([...state.touches, touch]);
  buzz("touch");
}

// Messages

/** @param {Wire.Reply} message */
function hear(message) {
  switch (message.type) {
    case "welcome":
      return welcome(message);
    case "view":
      return see(message);
    case "judged":
      return judge(message);
    case "refused":
      return change({ refusal: { ...message, until: performance.now() + NOTICE_MS } });

    case "today":
      return change({ today: message });
    case "desk":
      return change({ desk: message });
    case "progress":
      if (message.answered) sound("answer");
      return change({ progress: message });
    case "guests":
      if (message.changed.some(({ id }) => !state.guests.has(id))) sound("join");
      for (const guest of message.changed) state.guests.set(guest.id, guest);
      for (const id of message.gone ?? []) state.guests.delete(id);
      return;
    case "csv":
      save(message);
      return change({ csv: message });
  }
}

/** @param {Wire.Welcome} message */
function welcome({ role, token, language: theirs }) {
  // If this fails, the next welcome tries again.
  if (theirs && theirs.replace("_", "-") !== language) loadWords(theirs).then(redraw, () => {});
  if (token) keep("token", token);
  if (token || role !== "player") {
    keepTouches([]);
    change({ verdicts: [], sheet: role === "host" ? state.sheet : undefined });
  }
  if (role === "host" && state.role !== "host") state.sheet = undefined;
  state.guests.clear();
  change({ role, isConnected: true, refusal: undefined });
  state.touches.forEach(send);
}

/** @param {Wire.View} view */
function see(view) {
  const [before, { table, room }] = [state.view, view];
  if (table.phase !== before?.table.phase || room?.closed?.games !== before.room?.closed?.games) {
    const hasEnded = table.phase === "over" || table.phase === "break";
    const isSeen =
      hasEnded &&
      before?.table.phase === "playing" &&
      table.is_sprint === before.table.is_sprint &&
      table.last?.number === before.table.round?.number;
    state.lastLookUntil = isSeen ? performance.now() + LAST_LOOK_MS : 0;
    if (table.phase === "playing" || room?.closed) state.sheet = undefined;
    if (hasEnded && table.is_sprint && room) send({ type: "ask_today" });
  }
  if (before?.room?.closed && !room?.closed) state.csv = undefined;
  state.view = view;
}

/** @param {Wire.Judged} verdict */
function judge(verdict) {
  const round = roundOf(verdict);
  keepTouches(state.touches.filter((one) => roundOf(one) !== round || one.card !== verdict.card));
  state.verdicts = [...state.verdicts.slice(-30), verdict];
  if (verdict.frozen_ms) state.frozen = { round, until: performance.now() + verdict.frozen_ms };
  if (verdict.verdict === "wrong") buzz("wrong");
  else if (scores(verdict.verdict)) buzz("right");
}

/** @param {Wire.Judged["verdict"] | undefined} verdict */
export const scores = (verdict) => verdict === "right" || verdict === "shared";

/** @param {Wire.Csv} csv */
export function save({ filename, content }) {
  const href = URL.createObjectURL(new Blob([content], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
}
