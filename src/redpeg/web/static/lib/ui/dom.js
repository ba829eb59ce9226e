/** Building elements. Strings always become text nodes, so a name can never become markup. */

import { t } from "../messages/messages.js";

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Value */
/** @typedef {Record<string, Value>} Attributes */

/**
 * An HTML element: `el("button", { class: "button", onclick: fire }, "Fire")`.
 * A function is a listener, "--name" is a CSS variable, and false or null is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 */
export function el(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * An SVG element, in the manner of `el`.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replace all that an element holds.
 * @param {Element} parent
 * @param {...(Child | Child[])} children
 */
export function fill(parent, ...children) {
  const shown = children.flat().filter((child) => child || child === 0);
  parent.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * @template {HTMLElement | SVGElement} Built
 * @param {Built} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, String(value));
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Words in which no line ends at the dash of a square.
 * @param {string} words
 */
export function unbroken(words) {
  return words
    .split(/(\p{Lu}-\d+)/u)
    .map((part, i) => (i % 2 ? el("b", { class: "unbroken" }, part) : part));
}

/**
 * One of the fixed parts of index.html.
 * @param {"top" | "brand" | "screen" | "tools" | "live" | "toasts"} id
 */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Put a new page on the screen, and move a screen reader to its heading.
 * @param {HTMLElement} root
 * @param {...Child} children
 */
export function showPage(root, ...children) {
  fill(root, ...children);
  if (!root.isConnected) return;
  window.scrollTo(0, 0);
  const heading = root.querySelector("h1");
  if (!heading) return;
  // A long name makes the heading smaller, so that it need not break.
  const letters = Math.max(...heading.textContent.split(/\s/).map(({ length }) => length));
  heading.style.setProperty("--letters", String(letters));
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  setTitle(heading.textContent);
}

/** @param {string | null} title */
export function setTitle(title) {
  document.title = title ? t("page-title", { heading: title }) : "Redpeg";
}

/**
 * Have the browser save a file.
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

let lastId = 0;

/** An id for tying a label or a group to an element. */
export function uniqueId() {
  lastId += 1;
  return `id${lastId}`;
}
