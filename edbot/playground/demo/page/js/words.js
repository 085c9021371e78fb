// The page's language: the tab's choice, or else the browser's. Its texts are listed in words.py.

export const locale = sessionStorage.getItem("language") ?? navigator.language;

const response = await fetch(`/words/${encodeURIComponent(locale)}`);
const { language, direction, languages, words } = await response.json();
const known = new Map(Object.entries(words));

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
const COMMAND = /[/@][a-z]+( [a-z]+)*/g;

/** A value that may run the other way than the text is kept apart from it. */
export function t(english, values = {}) {
  const apart = (value) => (direction === "rtl" || RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value);
  const text = known.get(english)?.replace(COMMAND, apart) ?? english;
  return text.replace(/\{(\w+)\}/g, (all, name) => apart(values[name] ?? all));
}

export function translatePage() {
  Object.assign(document.documentElement, { lang: language, dir: direction });
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) texts.currentNode.data = t(texts.currentNode.data);
  for (const select of document.querySelectorAll(".language select")) {
    const options = Object.entries(languages).map(([code, name]) => new Option(name, code));
    select.replaceChildren(...options);
    Object.assign(select, { value: language, ariaLabel: t("Language"), onchange: choose });
  }
}

function choose({ target }) {
  sessionStorage.setItem("language", target.value);
  location.reload();
}
