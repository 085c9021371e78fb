// Building elements. Strings always become text nodes, never markup.

export const find = (selector, root = document) => root.querySelector(selector);

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  fill(node, ...children);
  return node;
}

export function fill(node, ...children) {
  node.replaceChildren(...children.filter(Boolean).flatMap(withVisibleSuits));
}

/** The suits' emoji are dim on a dark ground, so they get a span to be recoloured. */
function withVisibleSuits(child) {
  if (typeof child !== "string") return child;
  const suit = (glyph) =>
    element("span", { className: /[♥♦]/.test(glyph) ? "suit red" : "suit" }, new Text(glyph));
  return child.split(/([♠♥♦♣]\uFE0F?)/).map((piece, index) => (index % 2 ? suit(piece) : piece));
}

export const button = (properties, ...children) =>
  element("button", { type: "button", ...properties }, ...children);

export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.ariaHidden = "true";
  svg.appendChild(document.createElementNS(namespace, "use")).setAttribute("href", `#i-${name}`);
  return svg;
}

export const hue = (person) => `hue-${Number(person.id) % 6}`;

export function avatar(person) {
  if (person.bot) return element("img", { className: "avatar", src: "/playground/icon.svg", alt: "" });
  const initial = [...person.name][0].toUpperCase();
  return element("span", { className: `avatar ${hue(person)}`, ariaHidden: "true" }, initial);
}
