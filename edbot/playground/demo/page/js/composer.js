// The foot of a chat: suggestions, the command menu, the reply being written and the text box.

import { button, element, find } from "./dom.js";
import { t } from "./words.js";

export class Composer {
  commands = [];
  #replyTo = null;
  #placeholder;

  /** `say(text, replyTo)` returns whether the message went out. `typed(text)` hears of each change.
   * The others move the focus away. */
  constructor(form, { say, typed, toButtons, toChats }) {
    Object.assign(this, { form, say, toButtons, toChats });
    this.input = find("input", form);
    this.placeholder = t("Message");
    this.list = find(".commands", form);
    this.menu = find(".menu", form);
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#submit(this.#completed(this.input.value));
    };
    form.onkeydown = (event) => this.#key(event);
    this.input.oninput = () => {
      this.#offer(this.input.value.match(/^\/(\w*)$/)?.[1]);
      typed(this.input.value);
    };
    this.menu.onclick = () => {
      this.#offer(this.list.hidden ? "" : undefined);
      this.list.firstChild?.focus();
    };
    find(".replying button", form).onclick = () => this.replyTo(null);
    document.addEventListener("pointerdown", ({ target }) => form.contains(target) || this.#offer());
  }

  /** Each chip has a `label` and a function to `run`. */
  suggest(chips) {
    const nodes = chips.map(({ label, run }) => button({ dir: "auto", onclick: run }, label));
    const row = find(".chips", this.form);
    // Chips that have not changed stay, and so keep the focus or a press.
    if (row.textContent !== chips.map(({ label }) => label).join("")) row.replaceChildren(...nodes);
  }

  /** Put a text in the box, as if it had been typed. */
  begin(text) {
    this.input.value = text;
    this.input.focus();
    this.input.oninput();
  }

  /** Each has a `title`, perhaps a `description`, and a function to `run`. */
  offerResults(results) {
    const chosen = (run) => () => {
      this.begin("");
      run();
    };
    this.#list(results.map(({ run, ...words }) => ({ ...words, run: chosen(run) })));
  }

  set placeholder(text) {
    this.#placeholder = this.input.placeholder = text;
  }

  /** The message is gone, so a reply to it is no longer being written. */
  forget(id) {
    if (this.#replyTo === id) this.replyTo(null);
  }

  replyTo(message) {
    this.#replyTo = message?.id;
    this.input.placeholder = message?.prompt?.placeholder || this.#placeholder;
    find(".replying", this.form).hidden = !message;
    find(".replying bdi", this.form).textContent = t("Reply to {name}", message?.sender);
    find(".replying .quote span", this.form).textContent = message?.text.split("\n")[0];
    this.input.focus();
  }

  /** The start of a command stands for it, if the open menu offers no other. */
  #completed(text) {
    const offers = this.list.querySelectorAll("b");
    return offers.length === 1 && !text.startsWith("@") ? offers[0].textContent : text;
  }

  #submit(text) {
    if (!text.trim() || !this.say(text, this.#replyTo)) return;
    this.input.value = "";
    this.#offer();
    this.replyTo(null);
  }

  /** List the commands that start with `prefix`; with none, close the list. */
  #offer(prefix) {
    const matches = this.commands.filter(
      ({ command }) => prefix !== undefined && command.startsWith(prefix.toLowerCase()),
    );
    this.#list(
      matches.map(({ command, description }) => ({
        title: `/${command}`,
        description,
        run: () => this.#submit(`/${command}`),
      })),
    );
  }

  #list(rows) {
    this.list.replaceChildren(
      ...rows.map(({ title, description, run }) =>
        button({ onclick: run }, element("b", {}, element("bdi", {}, title)), element("span", {}, description)),
      ),
    );
    this.list.hidden = !rows.length;
    this.menu.ariaExpanded = String(!this.list.hidden);
  }

  #key(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const idle = event.target === this.input && this.list.hidden;
    if (idle && event.key === "ArrowUp") {
      event.preventDefault();
      this.toButtons();
    } else if (idle && event.key === "Escape" && !this.#replyTo) {
      this.toChats();
    } else if (event.key === "Escape") {
      if (this.list.hidden) this.replyTo(null);
      this.#offer();
      this.input.focus();
    } else if (step && !this.list.hidden) {
      event.preventDefault();
      const stops = [...this.list.children, this.input];
      stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
    }
  }
}
