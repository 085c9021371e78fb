// Wiring: news from the playground goes to the part of the page that shows it.

import { Chat } from "./chat.js";
import { Connection } from "./connection.js";
import { avatar, find } from "./dom.js";
import { Door } from "./door.js";
import { Frame } from "./frame.js";
import { showAlert, toast } from "./notices.js";
import { Places } from "./places.js";
import { phoneSuggestions, SUGGESTIONS } from "./suggestions.js";
import { t, translatePage } from "./words.js";

const STATES = {
  starting: "The bot is starting…",
  restarting: "The bot is starting…",
  running: "The bot is running",
  stopped: "The bot has stopped",
  offline: "The playground is not running",
};

translatePage();

const connection = new Connection();
const door = new Door(send);
const frame = new Frame();
const chats = {};
const places = new Places(chats, send);
for (const name of Object.keys(SUGGESTIONS)) chats[name] = new Chat(name, { send, places });
let me;

function send(request) {
  const sent = connection.send(request);
  if (!sent) refuse("The playground is not running. Start it again with edbot demo.");
  return sent;
}

function refuse(reason) {
  if (door.dialog.open) door.refuse(reason);
  else toast(reason);
}

function suggest(chat, suggestions) {
  const chips = suggestions.map(({ label, text, draft, chat: target = chat.name }) => ({
    label,
    run() {
      if (!chats[target].visible) places.show(target);
      if (draft) chats[target].composer.begin(draft);
      else chats[target].say(text);
    },
  }));
  chat.composer.suggest(chips);
}

function showState(state, pid) {
  find("#engine").className = state;
  find("#state").textContent = t(STATES[state]);
  find("#state").title = pid ? `Process ${pid}` : "";
}

const handlers = {
  welcome({ key, history, username, number, public_url: publicUrl, me: player }) {
    const arriving = !me || door.dialog.open;
    me = player;
    Object.assign(places, { botUsername: username, publicUrl });
    door.admit(key, me.name);
    document.title = `${me.name} · Early Detection · ${t("Playground")}`;
    find("#me .avatar").replaceWith(avatar(me));
    find("#me .title").textContent = me.name;
    chats.group.composer.placeholder = t("Message as {name}", me);
    find("#number").textContent = number;
    for (const chat of Object.values(chats)) chat.load(history[chat.name], me);
    if (arriving) Object.values(chats).find((chat) => chat.visible).focus();
  },
  friends({ friends, current, history }) {
    places.meet(friends, current);
    if (history) chats.friend.load(history, me);
  },
  results: ({ chat, ...answer }) => chats[chat].offerResults(answer),
  launch: ({ path, data }) => frame.open(path, data),
  notice: ({ text }) => toast(text),
  stranger: ({ key }) => door.forget(key),
  refusal: ({ text }) => refuse(text),
  menus({ menus, admin, description, about }) {
    find("#admin").checked = admin;
    find("#description").textContent = description;
    find("#about").textContent = about || "bot";
    for (const [name, commands] of Object.entries(menus)) chats[name].composer.commands = commands;
  },
  status({ state, problem, pid, online }) {
    if (problem && !find("#engine").matches(".stopped")) showAlert(`${t(STATES[state])}. ${problem}`);
    showState(state, pid);
    find("#online").textContent = t("Players online: {count}", { count: online });
  },
  toast({ text, url, alert, data }) {
    Object.values(chats).forEach((chat) => chat.settle(data));
    if (text) (alert ? showAlert : toast)(text);
    if (url) places.follow(url);
  },
  sent: ({ chat, message }) => chats[chat].sent(message),
  edited: ({ chat, message }) => chats[chat].edited(message),
  deleted: ({ chat, message }) => chats[chat].deleted(message),
  reaction: ({ chat, message }) => chats[chat].reaction(message),
};

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function setTheme(theme) {
  document.documentElement.dataset.theme = theme;
  frame.isDark = theme === "system" ? systemIsDark.matches : theme === "dark";
}

systemIsDark.onchange = () => setTheme(document.documentElement.dataset.theme);
setTheme(localStorage.getItem("theme") ?? "system");
find("#theme").onclick = () => {
  // Switching back returns to following the system.
  const opposite = systemIsDark.matches ? "light" : "dark";
  const theme = document.documentElement.dataset.theme === opposite ? "system" : opposite;
  localStorage.setItem("theme", theme);
  setTheme(theme);
};

for (const chat of Object.values(chats)) {
  chat.tab.onclick = () => {
    places.show(chat.name);
    chat.focus();
  };
  suggest(chat, SUGGESTIONS[chat.name]);
}
places.showCurrent();
find("#admin").onchange = ({ target }) => send({ type: "admin", admin: target.checked });
find("#start").onclick = () => chats.private.say("/start");
find("#restart").onclick = () => send({ type: "restart" });

connection.open({
  onOpen: () => door.knock(),
  onNews(news) {
    handlers[news.type](news);
    if (me) suggest(chats.sms, phoneSuggestions(chats.group.messages, me.name));
  },
  onClose: () => showState("offline"),
});
