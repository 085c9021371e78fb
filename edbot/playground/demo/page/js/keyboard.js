// A message's inline buttons. An edit reuses their elements, so focus stays on its slot.
// Its rows run from the left in any language, and each label in its own direction.

import { button, element, fill } from "./dom.js";

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const GIVE_UP_MS = 15000;

const isSymbol = (label) => label.replace(/\p{Cf}/gu, "").length <= 4 && !/\p{L}{2}/u.test(label);
const withHint = (label) => label.match(/^(\p{Cf}*\w{1,2}[♠♥♦♣]\uFE0F?\p{Cf}*)( .+)$/u)?.slice(1) ?? [label];
const isBlank = (label) => /^[\s\u2800\u200b\u2060·]*$/.test(label);

export class Keyboard {
  node = element("div", { className: "keyboard", dir: "ltr", role: "group", ariaLabel: "Buttons" });
  #rows = [];
  #pressed = null;

  /** `press(spec)` is called with the button's text, data and url. */
  constructor(press) {
    this.press = press;
    this.node.onkeydown = (event) => this.#move(event);
  }

  update(rows) {
    this.#rows = rows;
    this.node.hidden = !rows.length;
    resize(this.node, rows.length, () => element("div"));
    rows.forEach((row, r) => {
      const line = this.node.children[r];
      resize(line, row.length, (c) => this.#button(r, c));
      line.className = row.every(({ text }) => isSymbol(withHint(text)[0])) ? "short" : "";
      row.forEach((spec, c) => draw(line.children[c], spec));
    });
  }

  /** The row and column that have the focus, or null. */
  get focusedSlot() {
    const focused = document.activeElement;
    return this.node.contains(focused) ? focused.slotPosition : null;
  }

  focus([r, c]) {
    const nearest = (nodes, index) => nodes[Math.max(0, Math.min(index, nodes.length - 1))];
    const line = nearest(this.node.children, r);
    if (line) nearest(line.children, c).focus();
  }

  /** The bot has answered the tap with this data. */
  settle(data) {
    for (const node of this.node.querySelectorAll(".waiting")) {
      if (node.dataset.data === data) node.classList.remove("waiting");
    }
  }

  #button(r, c) {
    const node = button({ dir: "auto", slotPosition: [r, c] });
    // If the board changes under a finger, the tap still means the card that was pressed.
    node.onpointerdown = () => (this.#pressed = this.#rows[r][c]);
    node.onclick = (event) => {
      const spec = (event.detail && this.#pressed) || this.#rows[r][c];
      this.#pressed = null;
      if (spec.data && spec.data === node.dataset.data) {
        node.classList.add("waiting");
        setTimeout(() => this.settle(spec.data), GIVE_UP_MS);
      }
      this.press(spec);
    };
    return node;
  }

  #move(event) {
    const [step, slot] = [ARROWS[event.key], this.focusedSlot];
    if (!step || !slot) return;
    event.preventDefault();
    this.focus([slot[0] + step[0], slot[1] + step[1]]);
  }
}

function resize(parent, count, create) {
  while (parent.children.length > count) parent.lastChild.remove();
  while (parent.children.length < count) parent.append(create(parent.children.length));
}

function draw(node, { text, data, url, style, opens, web_app: app }) {
  const waiting = node.matches(".waiting") && node.dataset.data === data;
  const blank = isBlank(text);
  node.className = [style, (url || opens || app) && "leaves", blank && "blank", waiting && "waiting"]
    .filter(Boolean)
    .join(" ");
  node.dataset.data = data ?? "";
  node.ariaLabel = blank ? "Empty slot" : null;
  const [label, hint] = withHint(text);
  fill(node, label, hint && element("small", {}, hint));
}
