/**
 * Talking with the Telegram client around a Mini App.
 *
 * Telegram's own script would have to come from telegram.org, and outweighs the whole page. This
 * posts and reads what that script does, and the tests hold it to a copy of it.
 */

/** The version that brought each event. An older client may throw on it. */
const SINCE = {
  web_app_ready: [6, 0],
  web_app_expand: [6, 0],
  web_app_close: [6, 0],
  web_app_request_theme: [6, 0],
  web_app_set_background_color: [6, 1],
  web_app_trigger_haptic_feedback: [6, 1],
  web_app_set_header_color: [6, 9], // with a colour of our own
  web_app_setup_swipe_behavior: [7, 7],
  web_app_set_bottom_bar_color: [7, 10],
  web_app_request_safe_area: [8, 0],
  web_app_request_content_safe_area: [8, 0],
};

/** It stays in the address, which is all that some clients keep over a reload. */
const launch = new URLSearchParams(location.hash.slice(1));
const [major, minor = 0] = (launch.get("tgWebAppVersion") ?? "6.0").split(".").map(Number);
/** @type {any} */
const client = window;

export const launchData = launch.get("tgWebAppData") ?? "";

/** @param {string | null | undefined} json */
function parsed(json) {
  try {
    return JSON.parse(json ?? "") ?? {};
  } catch {
    return {};
  }
}

/** @type {string | undefined} */
export const usersLanguage = parsed(new URLSearchParams(launchData).get("user")).language_code;
/** @type {Record<string, string | undefined>} */
export const firstTheme = parsed(launch.get("tgWebAppThemeParams"));

/** @type {(eventType: keyof typeof SINCE, eventData?: object | "") => void} */
export function post(eventType, eventData = "") {
  const [needsMajor, needsMinor] = SINCE[eventType];
  if ((major - needsMajor || minor - needsMinor) < 0) return;
  const whole = JSON.stringify({ eventType, eventData });
  try {
    const proxy = client.TelegramWebviewProxy;
    if (proxy) proxy.postEvent(eventType, JSON.stringify(eventData));
    else if (client.external && "notify" in client.external) client.external.notify(whole);
    else if (parent !== window) parent.postMessage(whole, "*"); // the server says who may frame us
  } catch {
    // Nothing that is posted matters as much as the touch that it might interrupt.
  }
}

/** @param {(eventType: string, eventData: any) => void} receiveEvent */
export function listen(receiveEvent) {
  // The native clients call it by one of these names.
  client.Telegram = { WebView: { receiveEvent } };
  client.TelegramGameProxy = { receiveEvent };
  client.TelegramGameProxy_receiveEvent = receiveEvent;
  addEventListener("message", ({ source, data }) => {
    const { eventType, eventData } = parsed(data);
    if (source !== parent || !eventType) return;
    if (eventType !== "reload_iframe") return receiveEvent(eventType, eventData);
    parent.postMessage(JSON.stringify({ eventType: "iframe_will_reload" }), "*");
    location.reload();
  });
  if (parent !== window)
    parent.postMessage(
      JSON.stringify({ eventType: "iframe_ready", eventData: { reload_supported: true } }),
      "*",
    );
}
