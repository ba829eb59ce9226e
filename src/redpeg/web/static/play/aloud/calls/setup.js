/** Choosing the game and who starts, which the two players must agree on. */

import { formDraft } from "../../../lib/browser/storage.js";
import { t } from "../../../lib/messages/messages.js";
import { createSavedGame } from "../../../lib/players/games.js";
import { gameOptions } from "../../../lib/service/service.js";
import { foldedSection, formPage, radioGroup } from "../../../lib/ui/controls.js";
import { el, showPage } from "../../../lib/ui/dom.js";
import { bonusPicker } from "../../setup/bonus-picker.js";
import { keepChoice, lastChoice } from "../../setup/choice.js";
import { lettersPicker } from "../../setup/letters-picker.js";
import { rulesPicker } from "../../setup/rules-picker.js";

/** @import { Screen } from "../../../lib/ui/screen.js" */

/** @param {Screen} screen */
export default async function setUpCalls({ root, signal }) {
  const options = await gameOptions();
  const last = lastChoice(options, "aloud-choice");
  // With a default for `first`, both devices would think that the same side starts.
  const draft = formDraft("calls", { rules: last.rules, first: "", bonus: [0, 0] });
  const { fields } = draft;
  const firstPicker = radioGroup({
    legend: t("setup-first"),
    look: "segments",
    options: [
      { value: "me", title: t("setup-first-me") },
      { value: "opponent", title: t("setup-first-friend") },
    ],
    value: fields.first,
    onChange: (first) => Object.assign(fields, { first }),
  });
  const letters = lettersPicker(t("setup-letters-friend"));
  const onSubmit = async () => {
    if (!fields.first) {
      firstPicker.scrollIntoView({ block: "center" });
      throw new Error(t("calls-setup-first-missing"));
    }
    const address = await createSavedGame("calls", fields, letters.chosen());
    keepChoice({ ...last, rules: fields.rules }, "aloud-choice");
    draft.drop();
    if (!signal.aborted) location.replace(address);
  };
  const about = el("p", { class: "soft" }, t("calls-setup-about"));
  const players = [t("setup-first-me"), t("setup-first-friend")];
  const bonus = foldedSection(t("calls-setup-bonus"), bonusPicker(players, fields));
  bonus.classList.add("setup-more");
  bonus.open = fields.bonus.some(Boolean);
  showPage(
    root,
    formPage(
      { submit: t("setup-place-ships"), onSubmit, draft },
      el("div", { class: "stack" }, el("h1", {}, t("calls-title")), about),
      el(
        "div",
        { class: "stack" },
        firstPicker,
        el("p", { class: "soft small" }, t("calls-setup-first")),
      ),
      letters.element,
      rulesPicker(options.presets, fields.rules, (rules) => Object.assign(fields, { rules })),
      bonus,
    ),
  );
}
