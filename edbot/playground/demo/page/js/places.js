// Moving between the chats, and the links, forwards and buttons that lead from one to another.

import { element, find } from "./dom.js";
import { pickChat } from "./picker.js";

const EVERY_KIND = "user bot group";
const phoneIsDocked = matchMedia("(min-width: 1180px)");

export class Places {
  botUsername;
  publicUrl;
  #friends = [];

  constructor(chats, send) {
    Object.assign(this, { chats, send });
    find("#friends").onchange = ({ target }) => send({ type: "friend", id: Number(target.value) });
    phoneIsDocked.onchange = () => this.showCurrent();
  }

  /** The other players, and which of them the friend's chat is with. */
  meet(friends, current) {
    this.#friends = friends;
    const options = friends.map(({ id, name }) =>
      element("option", { value: id, selected: id === current }, name),
    );
    find("#friends").replaceChildren(...options);
    find("#with").hidden = !friends.length;
  }

  showCurrent() {
    this.show(sessionStorage.getItem("chat") ?? "group");
  }

  show(name) {
    const docked = phoneIsDocked.matches;
    const current = docked && name === "sms" ? "group" : name;
    const hadFocus = find("main").contains(document.activeElement);
    sessionStorage.setItem("chat", current);
    for (const chat of Object.values(this.chats)) {
      chat.pane.hidden = chat.name !== current && !(docked && chat.name === "sms");
      chat.tab.ariaCurrent = String(chat.name === current);
      if (chat.visible) chat.markRead();
    }
    if (hadFocus && !document.activeElement.offsetParent) this.chats[name].focus();
  }

  /** The bot's public address is made up, and its pages are served at the playground's. */
  readdress(url) {
    return url.replace(`${this.publicUrl}/`, `${location.origin}/`);
  }

  /** Links to the bot and share links stay in the playground, and do what Telegram would. */
  follow(address) {
    const url = new URL(address.startsWith("t.me/") ? `https://${address}` : address);
    if (url.origin === this.publicUrl) {
      window.open(this.readdress(url.href), "_blank", "noopener");
      return;
    }
    if (url.host === "t.me" && url.pathname === "/share/url") {
      const text = ["url", "text"].map((name) => url.searchParams.get(name)).join("\n");
      this.#pick("user group", (chat) => chat.say(text));
      return;
    }
    if (url.host !== "t.me" || url.pathname !== `/${this.botUsername}`) {
      if (url.protocol.startsWith("http")) window.open(url, "_blank", "noopener");
      return;
    }
    if (url.searchParams.has("startapp")) {
      const start = url.searchParams.get("startapp");
      this.openApp(`${this.publicUrl}/app?tgWebAppStartParam=${encodeURIComponent(start)}`, start);
      return;
    }
    const inGroup = url.searchParams.has("startgroup");
    const chat = inGroup ? this.chats.group : this.chats.private;
    const payload = url.searchParams.get(inGroup ? "startgroup" : "start");
    this.show(chat.name);
    if (payload !== null) chat.say(`/start${inGroup ? `@${this.botUsername}` : ""} ${payload}`);
  }

  /** The server signs the launch data. Only a link has a `start`. */
  openApp(address, start) {
    const { pathname, search } = new URL(address);
    this.send({ type: "launch", path: pathname + search, start });
  }

  forward(from, message) {
    // The server holds on to it first, since picking a friend may replace the chat that it is in.
    this.send({ type: "pick", chat: from.name, message });
    this.#pick(EVERY_KIND, (chat) => this.send({ type: "forward", chat: chat.name }));
  }

  /** A switch-inline button only fills a text box. The player still picks a result. */
  switchInline(from, { inline_query: query, opens }) {
    const begin = (chat) => chat.composer.begin(`@${this.botUsername} ${query}`);
    if (opens === "current") begin(from);
    else this.#pick(opens === "any" ? EVERY_KIND : opens, begin);
  }

  #pick(kinds, picked) {
    const places = [
      ...this.#friends.map(({ id, name }) => ({ kind: "user", chat: "friend", label: name, id })),
      { kind: "group", chat: "group", label: "Card club" },
      { kind: "bot", chat: "private", label: "Early Detection" },
    ];
    pickChat(places.filter(({ kind }) => kinds.includes(kind)), ({ chat, id }) => {
      if (id) this.send({ type: "friend", id });
      this.show(chat);
      picked(this.chats[chat]);
    });
  }
}
