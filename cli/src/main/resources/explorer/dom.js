// Builds the page. Strings only ever become text nodes, so a document's text cannot be markup.

const COLOURS = 10;

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "style") {
      // The content security policy forbids style attributes, but not this.
      Object.entries(value).forEach(([property, each]) => node.style.setProperty(property, each));
    } else if (value !== false && value != null) {
      node.setAttribute(name, value);
    }
  }
  node.append(...children.flat().filter((child) => child !== false && child != null));
  return node;
}

/** An HTML element. Attributes and children that are false or absent are left out. */
export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** The colour of a cluster or a gold sense; grey for one that stands for none. */
export const colour = (index) => (index == null ? "var(--stray)" : `var(--c${index % COLOURS})`);

export const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

export const percent = (share) => `${100 * share}%`;

export const notice = (heading, ...details) =>
  html("div", { class: "notice" }, html("h2", {}, heading), html("p", {}, ...details));
