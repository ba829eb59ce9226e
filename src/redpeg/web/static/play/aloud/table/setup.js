/** Choosing the game to play at the table. */

import { formDraft } from "../../../lib/browser/storage.js";
import { t } from "../../../lib/messages/messages.js";
import { createSavedGame } from "../../../lib/players/games.js";
import { gameOptions } from "../../../lib/service/service.js";
import { formPage } from "../../../lib/ui/controls.js";
import { el, showPage } from "../../../lib/ui/dom.js";
import { keepChoice, lastChoice } from "../../setup/choice.js";
import { lettersPicker } from "../../setup/letters-picker.js";
import { firstPicker, opponentPicker } from "../../setup/pickers.js";
import { rulesPicker } from "../../setup/rules-picker.js";

/** @import { Screen } from "../../../lib/ui/screen.js" */

const computerWords = () => ({
  title: t("table-setup-computer"),
  about: t("table-setup-computer-about"),
  submit: t("table-setup-computer-start"),
  legend: t("setup-letters-board"),
});
const personWords = () => ({
  title: t("table-setup-grid"),
  about: t("table-setup-grid-about"),
  submit: t("setup-start"),
  legend: t("setup-letters-friend"),
});

/** @param {Screen} screen */
export default async function setUpTable({ root, params: [opponent], signal }) {
  const computer = opponent !== "grid";
  const options = await gameOptions();
  const { title, about, submit, legend } = computer ? computerWords() : personWords();
  const draft = formDraft(computer ? "table" : "grid", lastChoice(options, "aloud-choice"));
  const [choice, letters] = [draft.fields, lettersPicker(legend)];
  // Nemesis learns from the player's fleets, and at the table it is never shown one.
  const opponents = options.opponents.filter(({ name }) => name !== "nemesis");
  const onSubmit = async () => {
    const { rules, bot, first } = choice;
    const setup = { rules, opponent: computer ? bot : "person", first };
    const address = await createSavedGame("table", setup, letters.chosen());
    keepChoice(choice, "aloud-choice");
    draft.drop();
    if (!signal.aborted) location.replace(address);
  };
  showPage(
    root,
    formPage(
      { submit, onSubmit, draft },
      el("div", { class: "stack" }, el("h1", {}, title), el("p", { class: "soft" }, about)),
      letters.element,
      computer && opponentPicker({ ...options, opponents }, choice),
      rulesPicker(options.presets, choice.rules, (rules) => Object.assign(choice, { rules })),
      computer && firstPicker([t("setup-first-me"), t("setup-first-computer")], choice),
    ),
  );
}
