/** Keeps a screen's latest words and next action in view. styles/layout.css has the other half. */

import { el, part } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * What was just said, then what to do next. As a child of a page it stays at the foot of the window
 * while the page scrolls. If it is too tall, all but its last child scrolls.
 * @param {...(Child | Child[])} children
 */
export const actionBar = (...children) => el("div", { class: "action-bar" }, ...children);

/**
 * A grid and its action bar, fitted to a small window: the grid takes the room that is left, above
 * the bar or beside it. In a large window the parts fall into the parent's own layout.
 * @param {object} parts
 * @param {Child | Child[]} parts.head
 * @param {Child | Child[]} parts.board One grid on show, and nothing else that takes room.
 * @param {Child | Child[]} [parts.under] A line that goes with the grid.
 * @param {HTMLElement} parts.bar From `actionBar`.
 */
export function screenful({ head, board, under, bar }) {
  const element = el(
    "div",
    { class: "screenful" },
    el("div", { class: "screenful-head" }, head),
    el("div", { class: "screenful-board" }, board),
    el("div", { class: "screenful-under" }, under),
    bar,
  );
  // When the grid can shrink no more, the masthead is scrolled away to make room.
  new ResizeObserver(() => {
    const hidden = element.getBoundingClientRect().bottom - innerHeight;
    if (hidden > 0) scrollBy(0, Math.ceil(hidden));
  }).observe(element);
  return element;
}

/** Tell the style sheets how much of the window the masthead and its notices take. */
export function measureMasthead() {
  new ResizeObserver(([{ contentRect }]) => {
    document.documentElement.style.setProperty("--masthead", `${contentRect.height}px`);
  }).observe(part("top"));
}
