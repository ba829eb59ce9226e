/** The player's ways to fire: aiming at a square, and the hint, which aims for them. */

import { AimControls } from "../../lib/board/aim-controls.js";
import { t } from "../../lib/messages/messages.js";
import { hintCard } from "./hint.js";

/** @type {() => import("../../lib/board/aim-controls.js").AimWords} */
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
   * @param {import("../../lib/board/grid.js").Grid} grid
   * @param {import("./hint.js").HintSource} source
   * @param {(square: string) => Promise<unknown>} send Throws or gives false if it is refused.
   */
  constructor(grid, source, send) {
    super(grid, fireWords(), send);
    this.hint = hintCard(source, grid, (square) => this.aimAt(square));
  }
}
