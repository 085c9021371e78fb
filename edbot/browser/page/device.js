/** All that depends on where the page is opened: sign-in, storage, theme and haptics. */

import { firstTheme, launchData, listen, post, usersLanguage } from "./telegram.js";

export const isApp = location.pathname === "/app";
const root = document.documentElement;
const query = new URLSearchParams(location.search);
const room = location.pathname.match(/^\/r\/([^/]+)/)?.[1] ?? "";

/** @param {() => Storage} storage Reaching it throws where cookies are blocked. */
function shelf(storage) {
  /** @type {Map<string, unknown>} */
  const unsaved = new Map();
  return {
    /** @type {<T>(name: string, otherwise: T) => T} */
    recall(name, otherwise) {
      try {
        return unsaved.get(name) ?? JSON.parse(storage()[`edbot/${room}/${name}`]);
      } catch {
        return /** @type {any} */ (otherwise);
      }
    },
    /** @type {(name: string, value: unknown) => void} */
    keep(name, value) {
      try {
        storage()[`edbot/${room}/${name}`] = JSON.stringify(value);
      } catch {
        unsaved.set(name, value);
      }
    },
  };
}

/** Some of Telegram's clients lose their storage, but a page's history outlasts its reload. */
const inHistory = {
  /** @type {<T>(name: string, otherwise: T) => T} */
  recall: (name, otherwise) => history.state?.[name] ?? otherwise,
  /** @type {(name: string, value: unknown) => void} */
  keep(name, value) {
    try {
      history.replaceState({ ...history.state, [name]: value }, "");
    } catch {
      // Safari allows only so many in a while.
    }
  },
};

export const { recall, keep } = isApp ? inHistory : shelf(() => localStorage);
// The host's secret stays with its tab, so that the join link makes a guest on the same computer.
const tab = shelf(() => sessionStorage);

/** @returns {Omit<Wire.Hello, "type">} */
export function credentials() {
  if (isApp) return { entrance: "app", room: query.get("table") ?? "", token: launchData };
  return { room, token: tab.recall("host", "") || recall("token", "") };
}

/** @param {() => void} changed Called when this device becomes somebody else. */
export function watchSignIn(changed) {
  const takeSecret = () => {
    const secret = new URLSearchParams(location.hash.slice(1)).get("host");
    if (!secret) return false;
    tab.keep("host", secret);
    history.replaceState(null, "", location.pathname + location.search); // off the projector
    return true;
  };
  takeSecret();
  addEventListener("hashchange", () => takeSecret() && changed());
  addEventListener("storage", ({ key }) => key === `edbot/${room}/token` && changed());
}

/** A tag such as `da`, or nothing for the browser's own. */
export const wantedLanguage = () => query.get("language") ?? usersLanguage;

/** Take on the theme and the margins of whatever the page is in. */
export function settleIn() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => root.classList.toggle("dark", dark.matches);
  apply();
  if (!isApp) return dark.addEventListener("change", apply);

  listen((event, data) => {
    if (event === "theme_changed" && data?.theme_params) wear(data.theme_params);
    if (event === "safe_area_changed") keepClear("screen", data);
    if (event === "content_safe_area_changed") keepClear("frame", data);
  });
  wear(firstTheme);
  post("web_app_expand");
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  post("web_app_request_theme");
  post("web_app_request_safe_area");
  post("web_app_request_content_safe_area");
  post("web_app_ready");
}

/** The panels take Telegram's colours, and its bars the felt's. @param {typeof firstTheme} theme */
function wear({ bg_color: panel, text_color: ink }) {
  const channels = panel?.match(/^#(\w\w)(\w\w)(\w\w)$/)?.slice(1);
  if (panel && ink && channels) {
    const [red, green, blue] = channels.map((hex) => parseInt(hex, 16) ** 2);
    root.classList.toggle("dark", 0.299 * red + 0.587 * green + 0.114 * blue < 120 ** 2);
    root.style.setProperty("--theme-panel", panel);
    root.style.setProperty("--theme-ink", ink);
    // Telegram's own colour for hints is often too pale to read.
    root.style.setProperty("--theme-faint-ink", `${ink}b8`);
  }
  const color = getComputedStyle(root).getPropertyValue("--felt-edge").trim();
  post("web_app_set_header_color", { color });
  post("web_app_set_background_color", { color });
  post("web_app_set_bottom_bar_color", { color });
}

/** @type {(of: "screen" | "frame", insets?: Record<string, number>) => void} */
function keepClear(of, insets) {
  for (const [side, pixels] of Object.entries(insets ?? {})) {
    root.style.setProperty(`--${of}-${side}`, `${Number(pixels) || 0}px`);
  }
  dispatchEvent(new Event("resize"));
}

export const closeApp = () => post("web_app_close", {});

const BUZZES = { touch: [8], right: [15, 40, 15], wrong: [120] };
const HAPTICS = {
  touch: { type: "impact", impact_style: "light" },
  right: { type: "notification", notification_type: "success" },
  wrong: { type: "notification", notification_type: "error" },
};

/** @param {keyof typeof BUZZES} feeling */
export function buzz(feeling) {
  if (isApp) return post("web_app_trigger_haptic_feedback", HAPTICS[feeling]);
  // eslint-disable-next-line compat/compat -- iOS has none
  navigator.vibrate?.(BUZZES[feeling]);
}
