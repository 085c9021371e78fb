// Choosing a name. A tab keeps its player; the browser remembers who has played in it.

import { button, find } from "./dom.js";
import { locale, t } from "./words.js";

const REMEMBERED = 4;

const known = () => JSON.parse(localStorage.getItem("players") ?? "[]");
const others = (key) => known().filter((player) => player.key !== key);

export class Door {
  dialog = find("#door");

  constructor(send) {
    this.send = send;
    find("form", this.dialog).onsubmit = (event) => {
      event.preventDefault();
      const [name, admin] = [find("#name").value, find("#join-as-admin").checked];
      send({ type: "join", name, admin, language: locale });
    };
    // Choosing a language loads the page again.
    find("#name").value = sessionStorage.getItem("name");
    find("#name").oninput = ({ target }) => sessionStorage.setItem("name", target.value);
    this.dialog.oncancel = (event) => event.preventDefault();
  }

  /** Sign in as this tab's player, or ask who that is. */
  knock() {
    const key = sessionStorage.getItem("key");
    if (key) {
      this.send({ type: "resume", key, language: locale });
      return;
    }
    const choices = known().map(({ key, name }) =>
      button({ onclick: () => this.send({ type: "resume", key, language: locale }) }, t("Continue as {name}", { name })),
    );
    find("#returning").replaceChildren(...choices);
    this.dialog.showModal();
  }

  admit(key, name) {
    sessionStorage.setItem("key", key);
    const players = [{ key, name }, ...others(key)].slice(0, REMEMBERED);
    localStorage.setItem("players", JSON.stringify(players));
    this.dialog.close();
  }

  /** The playground has been emptied since this key was given out. */
  forget(key) {
    sessionStorage.removeItem("key");
    localStorage.setItem("players", JSON.stringify(others(key)));
    this.knock();
  }

  refuse(reason) {
    find("#door-problem").textContent = reason;
  }
}
