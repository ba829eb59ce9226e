/** So that nobody plays someone else's game unawares. */

import { t } from "../messages/messages.js";
import { attempt } from "../ui/announce.js";
import { button, withName } from "../ui/controls.js";
import { el, showPage } from "../ui/dom.js";
import { emblem } from "../ui/error-page.js";
import { changePerson, chosenPerson, currentPerson, nameOfPerson, personWith } from "./device.js";

/** @import { Screen } from "../ui/screen.js" */

/**
 * If a game is not the chosen person's, ask, and choose its owner. Gives false if the player leaves.
 * @type {(screen: Screen, game: import("./games.js").Seats) => Promise<boolean>}
 */
export async function asItsOwner({ root, signal }, { owners = [] }) {
  // A game may have brought new people, or another window may have.
  if (
    owners.some((id) => id && !personWith(id)?.name && id !== chosenPerson()?.id) ||
    owners.length > 1
  )
    await currentPerson();
  const owner = owners.length === 1 && personWith(owners[0]);
  if (!owner || owner.id === chosenPerson()?.id || signal.aborted) return !signal.aborted;
  const name = nameOfPerson(owner);
  return new Promise((resolve) => {
    signal.addEventListener("abort", () => resolve(false));
    const yes = attempt(() => changePerson(owner, { chosen: true }).then(() => resolve(true)));
    showPage(
      root,
      el(
        "div",
        { class: "page narrow centred" },
        emblem(),
        el("h1", {}, t("game-whose", { name })),
        button(withName(t("cover-lift", { name })), yes, { look: "primary big" }),
        button(t("page-home"), "#/", { look: "quiet" }),
      ),
    );
  });
}
