/** Answering an invitation, by link or by code. Only the Join button takes the seat. */

import { fleetList } from "../../lib/board/fleet-list.js";
import { ruleList, titleOf } from "../../lib/board/rule-words.js";
import { changeSetting, setting } from "../../lib/browser/settings.js";
import { readStored, writeStored } from "../../lib/browser/storage.js";
import { site } from "../../lib/config.js";
import { t } from "../../lib/messages/messages.js";
import { playerName } from "../../lib/messages/names.js";
import { askOfDevice, currentPerson } from "../../lib/players/device.js";
import { addressOf, findGame } from "../../lib/players/games.js";
import { noGame, ServiceError } from "../../lib/service/error.js";
import { newKey, retry } from "../../lib/service/retry.js";
import { ask, gameOptions } from "../../lib/service/service.js";
import { attempt } from "../../lib/ui/announce.js";
import { fieldError, formPage, textField } from "../../lib/ui/controls.js";
import { el, showPage } from "../../lib/ui/dom.js";
import { emblem } from "../../lib/ui/error-page.js";
import { actionBar } from "../../lib/ui/layout.js";
import { lengthFault, tidyName } from "../../lib/ui/typed-names.js";
import { showWaysToPlayTogether } from "../setup/play-together.js";
import { newWordField, recoverSeat, takeSeat } from "./secret-word.js";
import { usualName } from "./typed-players.js";

/** @import { Screen } from "../../lib/ui/screen.js" */
/** @import { Preview } from "../../lib/service/types.js" */

const LONGEST_CODE = 9;

/** @param {Screen} screen */
export default async function join(screen) {
  if (site) return showWaysToPlayTogether(screen.root, t("join-title"), t("site-no-codes"));
  const [id, invite] = screen.params;
  await currentPerson();
  if (!id) return askForCode(screen);
  const mine = await findGame(id);
  if (mine) return location.replace(addressOf("match", mine));
  if (!invite && id.length > LONGEST_CODE) throw noGame(t("error-bad-invite"));
  const game = await ask("POST /api/invites/preview", invite ? { id, invite } : { code: id });
  await showInvitation(screen, game, invite ?? id);
}

/** @param {Screen} screen */
function askForCode(screen) {
  const code = textField(t("join-code"), {
    class: "input code",
    placeholder: "XXXX-XXXX",
    autocapitalize: "characters",
    spellcheck: "false",
    required: true,
  });
  const problem = el("p", { class: "problem" });
  const find = async () => {
    const typed = code.input.value.trim();
    await showInvitation(screen, await ask("POST /api/invites/preview", { code: typed }), typed);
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

/** @type {(screen: Screen, game: Preview, invite: string) => Promise<unknown>} */
async function showInvitation(screen, game, invite) {
  const [{ id }, host] = [game, playerName(game.host)];
  const mine = await findGame(id);
  if (mine) return location.replace(addressOf("match", mine));
  if (game.cancelled) throw noGame(t("join-cancelled", { name: host }));
  // The key is kept until the answer comes, so that a join whose answer was lost can be repeated.
  const unanswered = readStored("joining");
  const repeat = unanswered?.id === id;
  const key = repeat ? String(unanswered.key) : newKey();

  /** @type {(name: string, word?: string) => Promise<unknown>} */
  async function join(name, word) {
    writeStored("joining", { id, key });
    let token;
    try {
      const send = () =>
        askOfDevice((person) =>
          ask("POST /api/games/{id}/join", { id, invite, name }, { key, player: person.id }),
        );
      ({ token } = await retry(send, screen.signal));
    } catch (error) {
      if (!(error instanceof ServiceError && error.code === "seat_taken")) throw error;
      return recoverSeat(screen, id, t("join-closed", { name: host }));
    }
    const how = { seat: { id, token }, key };
    const setWord = () => ask("PUT /api/games/{id}/word", { word: word ?? "" }, how);
    // If this fails, the game's own page offers to set one.
    if (word) await retry(setWord, screen.signal).catch(() => {});
    takeSeat(id, token);
    writeStored("joining", null);
  }

  if (!game.open)
    return repeat ? join("") : recoverSeat(screen, id, t("join-closed", { name: host }));
  const name = textField(t("setup-your-name"), {
    value: usualName(),
    placeholder: t("setup-player", { number: 2 }),
  });
  const nameError = fieldError(name.input);
  name.input.addEventListener("input", () => nameError.show(lengthFault(name.input.value)));
  const secret = newWordField(() => [host, name.input.value], t("word-optional"));
  function onSubmit() {
    changeSetting("name", tidyName(name.input.value));
    return join(setting("name"), secret.word());
  }
  showPage(
    screen.root,
    formPage(
      { submit: t("join-button"), onSubmit, look: "narrow" },
      el("h1", {}, t("join-invitation", { name: host })),
      el("div", { class: "word-field" }, name.element, nameError.element),
      secret.element,
      el(
        "div",
        { class: "card stack" },
        el("h2", {}, titleOf(await gameOptions(), game.preset)),
        ruleList(game, t("join-first", { first: game.first, name: host })),
        fleetList(t("join-fleet"), game.rules, []),
      ),
    ),
  );
}
