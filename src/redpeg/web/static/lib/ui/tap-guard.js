/**
 * Drops a tap on something that the player cannot have seen: a control that has only just appeared,
 * or one that their last tap brought under their finger. Every other tap counts, however quick.
 */

/** Nobody can see a new control and reach it in less. */
const SEEING_MS = 350;
/** A second tap this soon after the first, and this near, is the same gesture. */
const [REPEAT_MS, REPEAT_PX] = [500, 44];
const CONTROLS = "button, a, label, summary, input, [role=grid]";

/** When each node was added or unhidden. @type {WeakMap<Node, number>} */
const shownAt = new WeakMap();

/** The control that an element is part of, and what it says. @param {Element | null} element */
function controlOf(element) {
  const control = element?.closest(CONTROLS) ?? element;
  return { control, words: control?.matches("button, a") ? control.textContent : "" };
}

/** @type {(node: Node | null, time: number) => boolean} */
const isNew = (node, time) =>
  node !== null &&
  (time - (shownAt.get(node) ?? -Infinity) < SEEING_MS || isNew(node.parentNode, time));

/** @typedef {ReturnType<typeof controlOf> & { x: number, y: number, time: number }} Tap */

/** @type {(tap: Tap, first: Tap) => boolean} */
function followsChange(tap, first) {
  if (tap.time - first.time > REPEAT_MS) return false;
  if (Math.hypot(tap.x - first.x, tap.y - first.y) > REPEAT_PX) return false;
  const { control, words } = controlOf(document.elementFromPoint(first.x, first.y));
  return control !== first.control || words !== first.words;
}

export function guardTaps() {
  new MutationObserver((changes) => {
    const now = performance.now();
    for (const { type, target, addedNodes } of changes) {
      for (const node of type === "attributes" ? [target] : addedNodes) shownAt.set(node, now);
    }
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden"] });

  /** When the finger came down. A click from a key or a script has none. @type {number | null} */
  let downAt = null;
  /** @type {Tap | undefined} */
  let last;

  /** @param {MouseEvent} click */
  function judge(click) {
    if (downAt === null) return;
    const target = /** @type {Element} */ (click.target);
    const tap = { ...controlOf(target), x: click.clientX, y: click.clientY, time: downAt };
    downAt = null;
    if (isNew(tap.control, tap.time) || (last && followsChange(tap, last))) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else last = tap;
  }

  /** @param {Event} event */
  function note({ type, timeStamp }) {
    downAt = type === "pointerdown" ? timeStamp : null;
  }

  for (const type of ["pointerdown", "pointercancel", "keydown"])
    addEventListener(type, note, true);
  addEventListener("click", judge, true);
}
