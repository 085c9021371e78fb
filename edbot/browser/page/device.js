/** All that depends on where the page is opened: sign-in, storage, theme and haptics. */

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

export const { recall, keep } = shelf(() => localStorage);
// The host's secret stays with its tab, so that the join link makes a guest on the same computer.
const tab = shelf(() => sessionStorage);

/** @returns {Omit<Wire.Hello, "type">} */
export function credentials() {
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
export const wantedLanguage = () => new URLSearchParams(location.search).get("language");

/** The style sheet also reads `--theme-…` colours and `--safe-…` margins from the root. */
export function followTheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => document.documentElement.classList.toggle("dark", dark.matches);
  dark.addEventListener("change", apply);
  apply();
}

const BUZZES = { touch: [8], right: [15, 40, 15], wrong: [120] };

/** @param {keyof typeof BUZZES} feeling */
export function buzz(feeling) {
  // eslint-disable-next-line compat/compat -- iOS has none
  navigator.vibrate?.(BUZZES[feeling]);
}
