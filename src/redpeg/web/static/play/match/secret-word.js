/** A secret word brings a player back to their seat, from a browser that has never had it. */

import { t } from "../../lib/messages/messages.js";
import { askOfDevice } from "../../lib/players/device.js";
import { addressOf } from "../../lib/players/games.js";
import { ServiceError } from "../../lib/service/error.js";
import { ask } from "../../lib/service/service.js";
import { fieldError, formPage, radioGroup, textField } from "../../lib/ui/controls.js";
import { el, showPage } from "../../lib/ui/dom.js";
import { sameName, tidyName } from "../../lib/ui/typed-names.js";

/** @import { Screen } from "../../lib/ui/screen.js" */

const SHORTEST = 4;
const AS_TYPED = { autocapitalize: "none", spellcheck: "false", maxlength: 100 };

/**
 * A field for choosing one.
 * @param {() => (string | null)[]} names The players', which would be too easy to guess.
 * @param {string} [placeholder]
 */
export function newWordField(names, placeholder) {
  const { input, element } = textField(t("word-new"), { ...AS_TYPED, placeholder });
  const error = fieldError(input);
  const word = () => tidyName(input.value);
  function fault() {
    if (!word()) return false;
    if ([...word()].length < SHORTEST) return t("error-word-short", { count: SHORTEST });
    return names().some((name) => sameName(name ?? "", word())) && t("error-word-is-name");
  }
  input.addEventListener("change", () => error.show(fault()));
  input.addEventListener("input", () => input.validity.valid || error.show(fault()));
  const about = el("p", { class: "soft small" }, t("word-about"));
  return { word, element: el("div", { class: "word-field" }, element, error.element, about) };
}

/** @type {(claim: { id: string, seat?: 0 | 1, word?: string }) => Promise<string>} */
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
 * For a game that this browser does not hold: its cookie may still know, and if not the player may.
 * @param {Screen} screen
 * @param {string} id
 * @param {string} words Why the player is being asked.
 */
export async function recoverSeat({ root, signal }, id, words) {
  try {
    const token = await recover({ id });
    return signal.aborted || takeSeat(id, token);
  } catch (error) {
    if (!(error instanceof ServiceError && error.code === "bad_token")) throw error;
  }
  /** @type {0 | 1} */
  let seat = 1;
  const word = textField(t("word-yours"), AS_TYPED);
  async function onSubmit() {
    if (!word.input.value.trim()) throw new Error(t("word-empty"));
    const claim = { id, seat, word: word.input.value };
    takeSeat(id, await recover(claim));
  }
  showPage(
    root,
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
        value: "1",
        onChange: (value) => {
          seat = value === "1" ? 1 : 0;
        },
      }),
      word.element,
      el("p", { class: "soft small" }, t("word-none")),
    ),
  );
}
