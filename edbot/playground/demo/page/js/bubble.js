// One message on the screen.

import { avatar, button, element, fill, hue, icon } from "./dom.js";
import { formatted } from "./entities.js";
import { Keyboard } from "./keyboard.js";
import { locale, t } from "./words.js";

export class Bubble {
  #body = element("div", { className: "bubble" });

  /** `actions` has `say`, `follow`, `readdress`, `openApp`, `tap`, `switchInline`, `jumpTo`, and in Telegram `reply` and `forward`. */
  constructor(message, own, actions) {
    this.actions = actions;
    this.keyboard = new Keyboard((spec) => {
      if (spec.url) actions.follow(spec.url);
      else if (spec.web_app) actions.openApp(spec.web_app);
      else if (spec.opens) actions.switchInline(spec);
      else actions.tap(message.id, spec.data);
    });
    this.node = message.service
      ? element("li", { className: "service" }, this.#body)
      : element(
          "li",
          { className: own ? "message own" : "message" },
          avatar(message.sender),
          element("div", { className: "stack" }, this.#body, ...this.#handles(message), this.keyboard.node),
        );
    this.update(message);
  }

  update(message) {
    this.message = message;
    if (message.service) {
      this.#body.textContent = message.text;
      return;
    }
    const { sender, quote, photo, document: file, text, reaction } = message;
    const words = formatted(text, message.entities ?? [], this.actions);
    fill(
      this.#body,
      element("bdi", { className: `sender ${sender.bot ? "" : hue(sender)}` }, sender.name),
      message.origin && element("small", { className: "origin" }, message.origin),
      quote && this.#quote(quote),
      photo && picture(photo, text),
      file && download(file),
      text && element("div", { className: "text", dir: "auto" }, ...words),
      reaction && element("span", { className: "reaction" }, reaction),
      stamp(message),
    );
    this.keyboard.update(message.buttons ?? []);
    this.node.classList.toggle("wide", Boolean(message.buttons?.length || photo));
  }

  /** Only what came from the bot is worth forwarding. */
  #handles({ id, sender, origin }) {
    const { reply, forward } = this.actions;
    const handle = (title, className, onclick) =>
      button({ className, ariaLabel: title, title, onclick }, icon("reply"));
    return [
      reply && handle("Reply", "round reply", () => reply(this.message)),
      forward && (sender.bot || origin) && handle("Forward", "round reply forward", () => forward(id)),
    ];
  }

  #quote({ id, name, text }) {
    return button(
      { className: "quote", onclick: () => this.actions.jumpTo(id) },
      element("bdi", {}, name),
      element("span", { dir: "auto" }, text || "Attachment"),
    );
  }
}

function picture({ url, width, height }, caption) {
  const alt = caption ? `Picture: ${caption.split("\n")[0]}` : "Picture";
  const image = element("img", { src: url, width, height, alt });
  return element("a", { className: "photo", href: url, target: "_blank" }, image);
}

function download({ url, name, size }) {
  return element(
    "a",
    { className: "document", href: url, download: name },
    element("span", { className: "avatar" }, icon("file")),
    element("b", {}, name),
    element("small", {}, `${Math.ceil(size / 1024)} KB`),
  );
}

function stamp({ date, edited }) {
  const time = new Date(date * 1000).toLocaleTimeString(locale, { timeStyle: "short" });
  return element("span", { className: "stamp" }, edited ? t("edited {time}", { time }) : time);
}
