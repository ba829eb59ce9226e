/** Getting back to a seat from a browser that does not hold it. */

import { t } from "../../lib/messages/messages.js";
import { askOfDevice } from "../../lib/players/device.js";
import { addressOf } from "../../lib/players/games.js";
import { ServiceError } from "../../lib/service/error.js";
import { ask } from "../../lib/service/service.js";
import { formPage, radioGroup, textField } from "../../lib/ui/controls.js";
import { el, showPage } from "../../lib/ui/dom.js";
import { AS_TYPED } from "./secret-word.js";

/** @import { Screen } from "../../lib/ui/screen.js" */

/** @type {(claim: { id: string, seat?: 0 | 1, word?: string, code?: string }) => Promise<string>} */
async function recover(claim) {
  const send = (/** @type {{ id: string }} */ { id: player }) =>
    ask("POST /api/games/{id}/recover", claim, { player });
  return (await askOfDevice(send)).token;
}

/** Go to a seat that has just been taken. @type {(id: string, token: string) => void} */
export function takeSeat(id, token) {
  const seat = { id, tokens: [token] };
  const address = addressOf("match", seat);
  // Going to the address that is already shown would draw nothing.
  if (address === location.hash) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.replace(address);
}

/**
 * Go to the seat that a cookie of release 1.0.0 remembers. False if there is none.
 * @type {(screen: Screen, id: string) => Promise<boolean>}
 */
export async function takeRememberedSeat({ signal }, id) {
  try {
    const token = await recover({ id });
    if (!signal.aborted) takeSeat(id, token);
    return true;
  } catch (error) {
    if (error instanceof ServiceError && error.code === "bad_token") return false;
    throw error;
  }
}

/**
 * For a game that this browser does not hold: its cookie may still know, and if not the player may.
 * @param {Screen} screen
 * @param {string} id
 * @param {string} words Why the player is being asked.
 * @param {string} [code] The short code that led here, with which strangers' guesses cause no wait.
 */
export async function recoverSeat(screen, id, words, code) {
  if (await takeRememberedSeat(screen, id)) return;
  /** @type {0 | 1 | undefined} */
  let seat;
  const word = textField(t("word-yours"), AS_TYPED);
  async function onSubmit() {
    if (seat === undefined) throw new Error(t("word-who-first"));
    if (!word.input.value.trim()) throw new Error(t("word-empty"));
    const token = await recover({ id, seat, word: word.input.value, code }).catch((error) => {
      if (error.code !== "too_many" || code) throw error;
      throw new Error(`${error.message} ${t("word-wait-less")}`);
    });
    if (!screen.signal.aborted) takeSeat(id, token);
  }
  showPage(
    screen.root,
    formPage(
      { submit: t("word-submit"), onSubmit, look: "narrow" },
      el("div", { class: "stack" }, el("h1", {}, t("word-title")), el("p", {}, words)),
      radioGroup({
        legend: t("word-who"),
        look: "segments",
        options: [
          { value: "1", title: t("word-guest") },
          { value: "0", title: t("word-host") },
        ],
        value: "",
        onChange: (value) => {
          seat = value === "1" ? 1 : 0;
        },
      }),
      word.element,
      el("p", { class: "soft small" }, t("word-none")),
    ),
  );
}
