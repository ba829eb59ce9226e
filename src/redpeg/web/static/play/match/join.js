/** Answering an invitation, by link or by code. Only the Join button takes the seat. */

import { fleetList } from "../../lib/board/fleet-list.js";
import { bonusSentences, ruleList, titleOf } from "../../lib/board/rule-words.js";
import { changeSetting, setting } from "../../lib/browser/settings.js";
import { readStored, writeStored } from "../../lib/browser/storage.js";
import { site } from "../../lib/config.js";
import { t } from "../../lib/messages/messages.js";
import { playerName } from "../../lib/messages/names.js";
import { askOfDevice, currentPerson } from "../../lib/players/device.js";
import { addressOf, findGame } from "../../lib/players/games.js";
import { noGame, ServiceError } from "../../lib/service/error.js";
import { newKey } from "../../lib/service/retry.js";
import { ask, gameOptions } from "../../lib/service/service.js";
import { attempt } from "../../lib/ui/announce.js";
import { button, fieldError, formPage, textField } from "../../lib/ui/controls.js";
import { el, showPage } from "../../lib/ui/dom.js";
import { emblem } from "../../lib/ui/error-page.js";
import { actionBar } from "../../lib/ui/layout.js";
import { lengthFault, tidyName } from "../../lib/ui/typed-names.js";
import { showWaysToPlayTogether } from "../setup/play-together.js";
import { newWordField } from "./secret-word.js";
import { sender } from "./sending.js";
import { usualName } from "./typed-players.js";
import { recoverSeat, takeRememberedSeat, takeSeat } from "./way-back.js";

/** @import { Screen } from "../../lib/ui/screen.js" */
/** @import { Preview } from "../../lib/service/types.js" */

const LONGEST_CODE = 9;
/** As it is in the link that brings a player back. */
const CODE = /^[A-Z\d]{4}-[A-Z\d]{4}$/;

/** @type {(error: unknown, code: string) => boolean} */
const refusedAs = (error, code) => error instanceof ServiceError && error.code === code;

/** @param {Screen} screen */
export default async function join(screen) {
  if (site) return showWaysToPlayTogether(screen.root, t("join-title"), t("site-no-codes"));
  const [id, invite] = screen.params;
  await currentPerson();
  if (!id) return askForCode(screen);
  const mine = await findGame(id);
  if (mine) return location.replace(addressOf("match", mine));
  if (!invite && id.length > LONGEST_CODE) throw noGame(t("error-bad-invite"));
  let game;
  try {
    game = await ask("POST /api/invites/preview", invite ? { id, invite } : { code: id });
  } catch (error) {
    // The way back outlasts its code.
    if (!refusedAs(error, "bad_invite") || !CODE.test(invite)) throw error;
    return recoverSeat(screen, id, t("game-no-seat"));
  }
  await showInvitation(screen, game, invite ?? id, !invite || CODE.test(invite));
}

const codeField = () =>
  textField(t("join-code"), {
    class: "input code",
    placeholder: "XXXX-XXXX",
    autocapitalize: "characters",
    spellcheck: "false",
  });

/** @param {Screen} screen */
function askForCode(screen) {
  const code = codeField();
  code.input.required = true;
  const problem = el("p", { class: "problem" });
  const find = async () => {
    const typed = code.input.value.trim();
    const game = await ask("POST /api/invites/preview", { code: typed });
    await showInvitation(screen, game, typed, true);
  };
  const go = el("button", { class: "button primary big" }, t("join-find"));
  showPage(
    screen.root,
    el(
      "form",
      { class: "page narrow centred", onsubmit: attempt(find, problem) },
      emblem(),
      el("h1", {}, t("join-title")),
      code.element,
      actionBar(el("div", { role: "alert" }, problem), go),
    ),
  );
}

/** @type {(screen: Screen, game: Preview, invite: string, isCode: boolean) => Promise<unknown>} */
async function showInvitation(screen, game, invite, isCode) {
  const [{ id }, host] = [game, playerName(game.host)];
  const mine = await findGame(id);
  if (mine) return location.replace(addressOf("match", mine));
  if (game.cancelled) throw noGame(t("join-cancelled", { name: host }));
  // The key is kept until the answer comes, so that a join whose answer was lost can be repeated.
  const unanswered = readStored("joining");
  const repeat = unanswered?.id === id;
  const key = repeat ? String(unanswered.key) : newKey();
  const { send, note } = sender(screen.signal);
  const goBack = () =>
    recoverSeat(screen, id, t("join-closed", { name: host }), isCode ? invite : undefined);

  /** @param {{ invite: string, name?: string, word?: string }} given */
  async function join(given) {
    writeStored("joining", { id, key });
    try {
      const { token } = await send(() =>
        askOfDevice((person) =>
          ask("POST /api/games/{id}/join", { id, ...given }, { key, player: person.id }),
        ),
      );
      if (!screen.signal.aborted) takeSeat(id, token);
      writeStored("joining", null);
    } catch (error) {
      if (!refusedAs(error, "seat_taken")) throw error;
      await goBack();
    }
  }

  if (!game.open) return repeat ? join({ invite }) : goBack();
  if (await takeRememberedSeat(screen, id)) return;
  const name = textField(t("setup-your-name"), {
    value: usualName(),
    placeholder: t("setup-player", { number: 2 }),
  });
  const nameError = fieldError(name.input);
  name.input.addEventListener("input", () => nameError.show(lengthFault(name.input.value)));
  const [secret, newCode] = [newWordField(t("word-optional")), codeField()];
  newCode.element.hidden = true;
  async function onSubmit() {
    changeSetting("name", tidyName(name.input.value));
    const word = secret.word() || undefined;
    try {
      await join({ invite: newCode.input.value.trim() || invite, name: setting("name"), word });
    } catch (error) {
      // The code has expired. All else stays as it was typed.
      if (!refusedAs(error, "bad_invite")) throw error;
      newCode.element.hidden = false;
      newCode.input.focus();
      throw new Error(t("error-bad-code"));
    }
  }
  const form = formPage(
    { submit: t("join-button"), onSubmit, look: "narrow" },
    el("h1", {}, t("join-invitation", { name: host })),
    newCode.element,
    el("div", { class: "word-field" }, name.element, nameError.element),
    secret.element,
    el(
      "div",
      { class: "card stack" },
      el("h2", {}, titleOf(await gameOptions(), game.preset)),
      ruleList(
        game,
        ...bonusSentences(game.bonus, { you: t("game-you"), opponent: host }),
        t("join-first", { first: game.first, name: host }),
      ),
      fleetList(t("join-fleet"), game.rules, []),
    ),
    button(t("word-host"), `#/game/${id}`, { look: "quiet", icon: "key" }),
  );
  form.querySelector(".action-bar [role=alert]")?.append(note);
  showPage(screen.root, form);
}
