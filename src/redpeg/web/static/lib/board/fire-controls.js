/** The player's ways to fire: aiming at a square, and the hint, which aims for them. */

import { t } from "../messages/messages.js";
import { toast } from "../ui/announce.js";
import { AimControls } from "./aim-controls.js";
import { hintCard } from "./hint.js";

/** @type {() => import("./aim-controls.js").AimWords} */
export const fireWords = () => ({
  confirm: (square) => t("fire-at", { square }),
  aiming: (square) => t("fire-aiming", { square }),
  pickFirst: t("fire-pick-first"),
  sending: t("fire-sending"),
  type: t("fire-type"),
  submit: t("fire-call"),
});

export class FireControls extends AimControls {
  /**
   * @param {import("./grid.js").Grid} grid
   * @param {import("./hint.js").HintSource} source
   * @param {(square: string) => Promise<unknown>} send Throws or gives false if it is refused.
   */
  constructor(grid, source, send) {
    super(grid, fireWords(), async (square) => !explainWater(grid, square) && send(square));
    this.hint = hintCard(source, grid, (square) => this.aimAt(square));
    grid.onPick = (square, by) => explainWater(grid, square) || this.pick(square, by);
  }
}

/**
 * If a square is marked as water, says why it needs no shot, and gives true.
 * @param {import("./grid.js").Grid} grid
 * @param {string} typed
 */
export function explainWater(grid, typed) {
  const square = `${typed.match(/[a-z]/i)?.[0].toUpperCase()}-${Number(typed.match(/\d+/)?.[0])}`;
  if (grid.isWater(square)) toast(t("fire-water", { square }));
  return grid.isWater(square);
}
