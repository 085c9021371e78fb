// Toasts, alerts, and words for screen readers alone.

import { element, find } from "./dom.js";

const TOAST_MS = 2200;
const MS_PER_CHARACTER = 35;
const ANNOUNCEMENTS_KEPT = 5;

export function toast(text) {
  const note = element("p", { dir: "auto", onclick: () => note.remove() }, text);
  note.style.setProperty("--stay", `${TOAST_MS + text.length * MS_PER_CHARACTER}ms`);
  find("#toast").replaceChildren(note);
}

export function showAlert(text) {
  const dialog = find("#alert");
  find("p", dialog).textContent = text;
  find("button", dialog).onclick = () => dialog.close();
  dialog.showModal();
}

export function announce(text) {
  const announcer = find("#announcer");
  if (text) announcer.append(element("p", {}, text));
  if (announcer.children.length > ANNOUNCEMENTS_KEPT) announcer.firstChild.remove();
}
