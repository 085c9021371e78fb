// One conversation: its messages, its composer and its entry in the list of chats.

import { Bubble } from "./bubble.js";
import { Composer } from "./composer.js";
import { fill, find } from "./dom.js";
import { unseenCardHint } from "./hints.js";
import { announce, toast } from "./notices.js";
import { t } from "./words.js";

const FOCUS_FOLLOWS_MS = 15000;
const PAUSE_MS = 250;
const NEAR_BOTTOM_PX = 80;

const labels = (message) => (message.buttons ?? []).flat().map(({ text }) => text).join(", ");

export class Chat {
  #bubbles = new Map();
  #unread = 0;
  #asking;
  #strayFocus = null;

  /** `send(request)` goes to the server, and `places` leads to the other chats. */
  constructor(name, { send, places }) {
    this.name = name;
    this.send = send;
    this.places = places;
    this.pane = find(`#${name}`);
    this.tab = find(`nav [data-chat=${name}]`);
    this.pane.append(find("#chat-body").content.cloneNode(true));
    this.scroller = find(".scroller", this.pane);
    this.list = find(".messages", this.pane);
    this.list.before(find(".intro", this.pane));
    this.composer = new Composer(find(".composer", this.pane), {
      say: (text, replyTo) => this.say(text, replyTo),
      typed: (text) => this.#ask(text),
      toButtons: () => this.#newestKeyboard()?.focus([0, 0]),
      toChats: () => find("nav [aria-current=true]").focus(),
    });
    this.scroller.onkeydown = ({ key }) => {
      if (key === "Escape") this.composer.input.focus();
    };
    const newest = find(".newest", this.pane);
    this.scroller.onscroll = () => (newest.hidden = this.#nearBottom);
    newest.onclick = () => {
      this.scroller.scrollTop = 0;
      this.focus();
    };
    this.actions = {
      follow: (url) => places.follow(url),
      readdress: (url) => places.readdress(url),
      openApp: (url) => places.openApp(url),
      switchInline: (spec) => places.switchInline(this, spec),
      forward: name === "sms" ? null : (message) => places.forward(this, message),
      say: (text) => this.say(text),
      tap: (message, data) => send({ type: "tap", chat: name, message, data }),
      jumpTo: (id) => this.#bubbles.get(id)?.node.scrollIntoView({ block: "center" }),
      reply: name === "sms" ? null : (message) => this.composer.replyTo(message),
    };
  }

  get visible() {
    return this.pane.offsetParent !== null;
  }

  get messages() {
    return [...this.#bubbles.values()].map(({ message }) => message);
  }

  /** On a touch screen, focus in the text box would raise the keyboard over the chat. */
  focus() {
    (matchMedia("(pointer: coarse)").matches ? this.scroller : this.composer.input).focus();
  }

  say(typed, replyTo) {
    const text = this.name === "sms" ? typed : typed.replace(/^@bot\b/i, `@${this.places.botUsername}`);
    this.scroller.scrollTop = 0; // the column is reversed, so 0 is the bottom
    const hint = this.name === "group" && !replyTo && unseenCardHint(text, this.messages);
    if (hint) toast(hint);
    return this.send({ type: "say", chat: this.name, text, reply_to: replyTo });
  }

  /** The bot's answer to an inline query, unless the text box has moved on. */
  offerResults({ text, results, button }) {
    if (text !== this.#query(this.composer.input.value)) return;
    const rows = results.map(({ title, description }, place) => ({
      title,
      description,
      run: () => this.send({ type: "choose", place }),
    }));
    if (button) {
      const link = `t.me/${this.places.botUsername}?start=${button.start_parameter}`;
      rows.unshift({ title: button.text, run: () => this.places.follow(link) });
    }
    this.composer.offerResults(rows);
  }

  load(messages, me) {
    const focused = [...this.#bubbles.values()].find(({ keyboard }) => keyboard.focusedSlot);
    const slot = focused?.keyboard.focusedSlot;
    this.me = me;
    this.#bubbles.clear();
    this.list.replaceChildren();
    messages.forEach((message) => this.#append(message));
    this.#refresh();
    if (focused) this.#handOverFocus(focused, slot);
  }

  sent(message) {
    this.#stickToBottom();
    const bubble = this.#append(message);
    // Hiding a pane and showing it again replays every animation in it.
    bubble.node.classList.toggle("fresh", this.visible);
    bubble.node.onanimationend = () => bubble.node.classList.remove("fresh");
    if (message.sender.id !== this.me.id) {
      if (this.visible) announce(`${message.sender.name}: ${message.text}. ${labels(message)}`);
      else this.#unread += 1;
    }
    this.#refresh();
    this.#restoreFocus();
    if (message.prompt?.of.includes(this.me.id)) this.composer.replyTo(message);
  }

  edited(message) {
    const bubble = this.#bubbles.get(message.id);
    if (!bubble) return;
    if (this.visible) announce(difference(bubble.message, message));
    this.#keepingFocus(bubble, () => bubble.update(message));
  }

  reaction(message) {
    this.#bubbles.get(message.id)?.update(message);
    if (message.sender.id === this.me.id) announce(message.reaction);
  }

  deleted(message) {
    const bubble = this.#bubbles.get(message.id);
    this.#bubbles.delete(message.id);
    this.composer.forget(message.id);
    if (bubble) this.#keepingFocus(bubble, () => bubble.node.remove());
  }

  settle(data) {
    this.#bubbles.forEach((bubble) => bubble.keyboard.settle(data));
  }

  markRead() {
    this.#unread = 0;
    this.#refresh();
  }

  /** What follows the bot's name at the start of a text, for which `@bot` is short. */
  #query(text) {
    const found = text.match(new RegExp(`^@(?:bot|${this.places.botUsername})(?: (.*))?$`, "i"));
    return found && this.name !== "sms" ? (found[1] ?? "") : null;
  }

  #ask(typed) {
    const text = this.#query(typed);
    clearTimeout(this.#asking);
    if (text === null) return;
    this.#asking = setTimeout(() => this.send({ type: "query", chat: this.name, text }), PAUSE_MS);
  }

  #append(message) {
    const bubble = new Bubble(message, message.sender.id === this.me.id, this.actions);
    this.#bubbles.set(message.id, bubble);
    this.list.append(bubble.node);
    return bubble;
  }

  #newestKeyboard() {
    return [...this.#bubbles.values()].findLast(({ message }) => message.buttons?.length)?.keyboard;
  }

  get #nearBottom() {
    return this.scroller.scrollTop > -NEAR_BOTTOM_PX;
  }

  /** The browser follows new messages only from the very bottom. */
  #stickToBottom() {
    if (this.#nearBottom) this.scroller.scrollTop = 0;
  }

  #keepingFocus(bubble, change) {
    const slot = bubble.keyboard.focusedSlot;
    this.#stickToBottom();
    change();
    this.#refresh();
    if (slot && !bubble.keyboard.focusedSlot) this.#handOverFocus(bubble, slot);
  }

  #handOverFocus(bubble, slot) {
    this.scroller.focus({ preventScroll: true });
    this.#strayFocus = { slot, from: bubble.message.id, until: Date.now() + FOCUS_FOLLOWS_MS };
    this.#restoreFocus();
  }

  /** A board that shrank or was reposted hands the focus to the same slot of its successor. */
  #restoreFocus() {
    const stray = this.#strayFocus;
    if (!stray || Date.now() > stray.until || document.activeElement !== this.scroller) return;
    [...this.#bubbles.values()]
      .find(({ message }) => message.id >= stray.from && message.buttons?.length)
      ?.keyboard.focus(stray.slot);
  }

  #refresh() {
    let last = null;
    for (const { node, message } of this.#bubbles.values()) {
      node.classList.toggle("follows", !last?.service && last?.sender.id === message.sender.id);
      last = message;
    }
    const preview = last ? last.text.split("\n")[0] || "Attachment" : t("No messages yet");
    fill(find(".preview", this.tab), preview);
    find(".unread", this.tab).textContent = this.#unread || "";
  }
}

/** What an edit changed, in the order a player needs it: the headline, the buttons, the rest. */
function difference(before, after) {
  const known = new Set(before.text.split("\n"));
  const [first, ...rest] = after.text.split("\n").filter((line) => line && !known.has(line));
  const buttons = labels(after) !== labels(before) && labels(after);
  return [first, buttons, ...rest].filter(Boolean).join(". ");
}
