// A Mini App in its frame. This is Telegram Web's half of the talk with it.

import { element, find } from "./dom.js";

const VERSION = "8.0";
const THEMES = {
  light: { bg_color: "#ffffff", text_color: "#000000", hint_color: "#707579", button_color: "#3390ec", button_text_color: "#ffffff", secondary_bg_color: "#f4f4f5" },
  dark: { bg_color: "#212121", text_color: "#ffffff", hint_color: "#aaaaaa", button_color: "#8774e1", button_text_color: "#ffffff", secondary_bg_color: "#0f0f0f" },
};

export class Frame {
  #sheet = find("#frame");
  #page = null;
  #opener = null;
  #theme = THEMES.light;

  constructor() {
    find("#close-frame").onclick = () => this.close();
    addEventListener("message", ({ source, data }) => {
      if (source === this.#page?.contentWindow) this.#hear(JSON.parse(data));
    });
  }

  set isDark(isDark) {
    this.#theme = THEMES[isDark ? "dark" : "light"];
    this.#tell("theme_changed", { theme_params: this.#theme });
  }

  open(path, launchData) {
    const launch = Object.entries({
      tgWebAppData: launchData,
      tgWebAppVersion: VERSION,
      tgWebAppPlatform: "weba",
      tgWebAppThemeParams: JSON.stringify(this.#theme),
    }).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
    this.close();
    this.#opener = document.activeElement;
    this.#page = element("iframe", { title: "Early Detection", src: `${path}#${launch.join("&")}` });
    this.#sheet.append(this.#page);
    this.#sheet.hidden = false;
    this.#page.focus();
  }

  close() {
    this.#page?.remove();
    this.#sheet.hidden = true;
    this.#opener?.focus();
    this.#page = this.#opener = null;
  }

  #hear({ eventType, eventData }) {
    if (eventType === "web_app_set_header_color") this.#sheet.style.setProperty("--bar", eventData.color);
    if (eventType === "web_app_close") this.close();
    if (eventType === "web_app_request_theme") this.#tell("theme_changed", { theme_params: this.#theme });
  }

  #tell(eventType, eventData) {
    this.#page?.contentWindow.postMessage(JSON.stringify({ eventType, eventData }), location.origin);
  }
}
