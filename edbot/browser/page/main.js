/** Starts the page, and draws whichever screen the state calls for. */

import { closeApp, isApp, settleIn, watchSignIn } from "./device.js";
import { button, html } from "./dom.js";
import { phone } from "./phone.js";
import { projector } from "./projector.js";
import { title } from "./results.js";
import { wakeSound } from "./sound.js";
import { drawWith, isPast, line, redraw, state } from "./state.js";
import { afterDrawing, announcement, pressKey } from "./table.js";
import { render } from "./vendor/preact.js";
import { loadWords, words } from "./words.js";

const RETRY_MS = 1000;
const root = document.documentElement;
const page = /** @type {HTMLElement} */ (document.getElementById("page"));
let drawnScreen = "";

/** @returns {import("./dom.js").Screen} */
function screen() {
  const { view, refusal, role } = state;
  if (view && !refusal?.final) return role === "host" ? projector(view) : phone(view);
  const reason = refusal?.final && html`<p class="panel" role="alert">${refusal.text}</p>`;
  return {
    name: "outside",
    body: [title(), reason, reason && isApp && button(words.backToChat, closeApp, "main")],
  };
}

function notice() {
  const { refusal, isConnected } = state;
  if (refusal?.final) return undefined;
  if (refusal && !isPast(refusal.until)) return refusal.text;
  return isConnected ? undefined : words.reconnecting;
}

function draw() {
  const { name, look = "column", body } = screen();
  root.classList.toggle("projector", state.role === "host");
  render(
    html`
      <main key=${name} class=${look}>${body}</main>
      <div key="notice" class="notice" role="status">${notice()}</div>
      <div key="spoken" class="unseen" aria-live="assertive">
        ${name === "play" ? announcement() : ""}
      </div>
    `,
    page,
  );
  afterDrawing();
  const heading = page.querySelector("h1");
  if (heading && name !== drawnScreen) {
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }
  drawnScreen = name;
}

/** @param {Event} event */
function noteInput({ type }) {
  root.classList.toggle("keyboard", type === "keydown");
  if (state.role === "host") wakeSound();
}

async function start() {
  try {
    await loadWords();
  } catch {
    setTimeout(start, RETRY_MS);
    return;
  }
  drawWith(draw);
  line.start();
}

settleIn();
watchSignIn(() => line.connect());
addEventListener("keydown", noteInput);
addEventListener("pointerup", noteInput);
addEventListener("keydown", pressKey);
addEventListener("resize", redraw);
void start();
