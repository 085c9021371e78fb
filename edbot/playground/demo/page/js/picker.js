// Choosing the chat that something is shared, forwarded or posted in.

import { button, find } from "./dom.js";
import { t } from "./words.js";

/** Calls back with one of `places`, each of which has a `label`. A lone one needs no asking. */
export function pickChat(places, picked) {
  if (places.length === 1) {
    picked(places[0]);
    return;
  }
  const dialog = find("#picker");
  const choose = (place) => () => {
    dialog.close();
    if (place) picked(place);
  };
  find("div", dialog).replaceChildren(
    ...places.map((place) => button({ className: "primary", onclick: choose(place) }, place.label)),
    button({ onclick: choose(null) }, t("Cancel")),
  );
  dialog.showModal();
}
