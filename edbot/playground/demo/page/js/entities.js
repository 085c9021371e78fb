// A message's text and entities as DOM nodes. Offsets are UTF-16 units, as in JavaScript.

import { element, fill } from "./dom.js";
import { locale } from "./words.js";

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
  expandable_blockquote: "blockquote",
};

/** `actions` has `say`, `follow` and `readdress`. Entities are sorted, outermost first. */
export function formatted(text, entities, actions) {
  const queue = [...entities];

  function nodesBetween(start, end) {
    const nodes = [];
    let position = start;
    while (queue.length && queue[0].offset < end) {
      const entity = queue.shift();
      const from = Math.max(entity.offset, position);
      const to = Math.max(from, Math.min(entity.offset + entity.length, end));
      const node = wrapper(entity, text.slice(from, to), actions);
      const children = nodesBetween(from, to);
      if (!node.hasChildNodes()) fill(node, ...children);
      nodes.push(text.slice(position, from), node);
      // A block ends its own line.
      position = node.matches("pre, blockquote") && text[to] === "\n" ? to + 1 : to;
    }
    return [...nodes, text.slice(position, end)];
  }

  return nodesBetween(0, text.length);
}

function wrapper(entity, content, actions) {
  switch (entity.type) {
    case "bot_command":
      return command(() => actions.say(content));
    case "url": {
      const node = link(content.includes("://") ? content : `http://${content}`, actions);
      node.textContent = actions.readdress(content);
      return node;
    }
    case "text_link":
      return link(entity.url, actions);
    case "mention":
      return link(`https://t.me/${content.slice(1)}`, actions);
    case "hashtag":
    case "cashtag":
    case "email":
      return element("span", { className: "link" });
    case "date_time":
      return localTime(entity);
    default:
      return element(TAGS[entity.type] ?? "span");
  }
}

/** A real button would be set apart from the text, and so hide a fault in its direction. */
function command(send) {
  const onkeydown = ({ key }) => {
    if (key === "Enter" || key === " ") send();
  };
  return element("span", { className: "link", role: "button", tabIndex: 0, onclick: send, onkeydown });
}

function link(url, actions) {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) return element("span");
  const onclick = (event) => {
    event.preventDefault();
    actions.follow(url);
  };
  return element("a", { href: actions.readdress(url), onclick });
}

function localTime({ unix_time: seconds, date_time_format: format }) {
  const date = new Date(seconds * 1000);
  if (!format || Number.isNaN(date.getTime())) return element("span");
  const options = {
    ...(format.includes("w") && { weekday: "long" }),
    ...(format.includes("d") && { day: "2-digit", month: "2-digit", year: "2-digit" }),
    ...(format.includes("D") && { day: "numeric", month: "long", year: "numeric" }),
    ...(/t/i.test(format) && { hour: "numeric", minute: "2-digit" }),
    ...(format.includes("T") && { second: "2-digit" }),
  };
  const words = format === "r" ? fromNow(date) : date.toLocaleString(locale, options);
  return element("time", { dateTime: date.toISOString() }, words);
}

function fromNow(date) {
  const seconds = (date - Date.now()) / 1000;
  const units = [["day", 86400], ["hour", 3600], ["minute", 60]];
  const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
}
