/** On a grid too big to show whole at a size that can be tapped, a button trades one for the other. */

import { t } from "../messages/messages.js";
import { iconButton } from "../ui/controls.js";

/**
 * @param {HTMLElement} board
 * @param {number} side Squares along the longer side.
 */
export function addZoom(board, side) {
  const zoom = iconButton("zoom", t("board-zoom"), () => board.classList.toggle("whole"));
  zoom.classList.add("zoom");
  zoom.hidden = true;
  board.append(zoom);
  const sizes = new ResizeObserver(() => {
    const least = Number.parseFloat(getComputedStyle(board).getPropertyValue("--tappable"));
    // The labels and the rim take about one square.
    zoom.hidden = board.clientWidth / (side + 1) >= least;
  });
  sizes.observe(board);
}
