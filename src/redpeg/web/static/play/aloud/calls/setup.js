/** Choosing the game and who starts, which the two players must agree on. */

import { writeStored } from "../../../lib/browser/storage.js";
import { t } from "../../../lib/messages/messages.js";
import { createSavedGame } from "../../../lib/players/games.js";
import { gameOptions } from "../../../lib/service/service.js";
import { formPage, radioGroup } from "../../../lib/ui/controls.js";
import { el, showPage } from "../../../lib/ui/dom.js";
import { lastChoice } from "../../setup/choice.js";
import { lettersPicker } from "../../setup/letters-picker.js";
import { rulesPicker } from "../../setup/rules-picker.js";

/** @import { Screen } from "../../../lib/ui/screen.js" */

/** @param {Screen} screen */
export default async function setUpCalls({ root, signal }) {
  const options = await gameOptions();
  const choice = lastChoice(options);
  // With a default, both devices would think that the same side starts.
  let first = "";
  const firstPicker = radioGroup({
    legend: t("setup-first"),
    look: "segments",
    options: [
      { value: "me", title: t("setup-first-me") },
      { value: "opponent", title: t("setup-first-friend") },
    ],
    value: first,
    onChange: (value) => {
      first = value;
    },
  });
  const letters = lettersPicker(t("setup-letters-friend"));
  const onSubmit = async () => {
    if (!first) {
      firstPicker.scrollIntoView({ block: "center" });
      throw new Error(t("calls-setup-first-missing"));
    }
    const address = await createSavedGame(
      "calls",
      { rules: choice.rules, first },
      letters.chosen(),
    );
    writeStored("choice", choice);
    if (!signal.aborted) location.replace(address);
  };
  const about = el("p", { class: "soft" }, t("calls-setup-about"));
  showPage(
    root,
    formPage(
      { submit: t("setup-place-ships"), onSubmit },
      el("div", { class: "stack" }, el("h1", {}, t("calls-title")), about),
      el(
        "div",
        { class: "stack" },
        firstPicker,
        el("p", { class: "soft small" }, t("calls-setup-first")),
      ),
      letters.element,
      rulesPicker(options.presets, choice.rules, (rules) => Object.assign(choice, { rules })),
    ),
  );
}
