/** Dragging ships, and moving them with the keyboard. */

import { ARROWS } from "../../lib/board/grid.js";
import { endsOf, squareAt } from "../../lib/board/squares.js";

/** @import { Grid } from "../../lib/board/grid.js" */
/** @import { Berth, Position } from "../../lib/board/squares.js" */
/** @import { FleetEditor } from "./fleet-editor.js" */

/** A finger that moves less than this is tapping, even across the line between two squares. */
const DRAG_THRESHOLD_PX = 8;

/** @type {(grid: Grid, editor: FleetEditor, signal: AbortSignal) => void} */
export function allowDragging(grid, editor, signal) {
  /** @type {{ ship: Berth, from: Position, start: PointerEvent } | null} */
  let drag = null;
  let dragged = false;

  grid.element.addEventListener("pointerdown", (start) => {
    const from = grid.positionAt(start);
    const onShip = /** @type {Element} */ (start.target).closest(".ship");
    const ship = onShip && start.button === 0 && editor.shipAt(squareAt(from));
    drag = ship ? { ship, from, start } : null;
    dragged = false;
  });

  /** @param {PointerEvent} event */
  function follow(event) {
    if (event.pointerId !== drag?.start.pointerId) return;
    const { ship, from, start } = drag;
    const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
    const to = grid.positionAt(event);
    if (!dragged && (distance < DRAG_THRESHOLD_PX || squareAt(to) === squareAt(from))) return;
    dragged = true;
    editor.move({
      ...ship,
      row: ship.row + to.row - from.row,
      column: ship.column + to.column - from.column,
    });
  }

  const drop = () => {
    drag = null;
  };
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", drop, { signal });
  addEventListener("pointercancel", drop, { signal });
  // The click that ends a drag is not a tap.
  grid.element.addEventListener("click", (event) => dragged && event.stopPropagation(), true);
}

/** On a keyboard with no Latin letters, it is the key in R's place. @param {KeyboardEvent} event */
const isR = ({ key, code }) => (/^[a-z]$/i.test(key) ? key.toLowerCase() === "r" : code === "KeyR");

/** @type {(area: HTMLElement, grid: Grid, editor: FleetEditor) => void} */
export function allowKeys(area, grid, editor) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    if (!editor.ship || event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) editor.nudge(...arrow);
    else if (isR(event)) editor.turn();
    else if (event.key === "Escape") editor.select(null);
    else return;
    event.preventDefault();
    if (!editor.ship) return;
    const [firstSquare] = endsOf(editor.ship);
    grid.moveCursor(firstSquare);
    grid.reveal(firstSquare);
  }
  // Heard before the grid, whose own cursor moves only while no ship is selected.
  area.addEventListener("keydown", press, true);
}
