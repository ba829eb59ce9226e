/** Choosing the game: three up front, and the rest folded away. */

import { writeStored } from "../../lib/browser/storage.js";
import { t } from "../../lib/messages/messages.js";
import { button, foldedSection, radioGroup } from "../../lib/ui/controls.js";
import { el, fill, svg, uniqueId } from "../../lib/ui/dom.js";
import { typedRules } from "./choice.js";
import { houseRulesForm } from "./house-rules.js";

/** @import { Preset, Rules } from "../../lib/service/types.js" */

const HOUSE = "house";

/** The games that are offered first, and the pegs that picture each: x, y and radius.
 * @type {Record<string, number[][] | undefined>} */
const PICTURES = {
  classic: [[23, 23, 11]],
  quick: [[23, 23, 6]],
  salvo: [
    [13, 13, 5],
    [33, 13, 5],
    [23, 23, 5],
    [13, 33, 5],
    [33, 33, 5],
  ],
};

/** @param {Preset} preset */
function picture({ name }) {
  const pegs = PICTURES[name]?.map(([cx, cy, r]) =>
    svg("circle", { cx, cy, r, fill: "#e2342b", stroke: "#fff", "stroke-width": 1.5 }),
  );
  if (!pegs) return undefined;
  const [side, margin] = name === "quick" ? [30, 8] : [46, 0];
  const sea = svg("rect", {
    x: margin,
    y: margin,
    width: side,
    height: side,
    rx: side / 4,
    fill: "#1673b4",
  });
  return svg("svg", { class: "choice-art", viewBox: "0 0 46 46", "aria-hidden": true }, sea, pegs);
}

/**
 * @param {Preset[]} presets From `getOptions`.
 * @param {string | Rules} value A preset's name, or house rules.
 * @param {(value: string | Rules) => unknown} onChange Either goes to the server as `rules`.
 */
export function rulesPicker(presets, value, onChange) {
  const form = el("div");
  const [classic] = presets;
  let preset = presets.find(({ name }) => name === value) ?? classic;
  /** What the player last typed, in this form or an earlier one. */
  let typed = typedRules(classic.rules) ?? (typeof value === "string" ? undefined : value);

  if (typed) writeStored("house-rules", typed);

  /** @param {Rules | undefined} rules */
  function keep(rules) {
    typed = rules;
    writeStored("house-rules", rules ?? null);
    onChange(rules ?? preset.rules);
  }

  function startAgain() {
    keep(undefined);
    choose(HOUSE);
    form.querySelector("button")?.focus();
    form.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** With nothing typed, house rules start from the game chosen before. @param {string} choice */
  function choose(choice) {
    preset = presets.find(({ name }) => name === choice) ?? preset;
    const rules = typed ?? preset.rules;
    onChange(choice === HOUSE ? rules : choice);
    if (choice !== HOUSE) return fill(form);
    const again = t("house-start-again", { game: preset.title });
    const reset = button(again, startAgain, { look: "quiet", icon: "again" });
    fill(form, reset, houseRulesForm(rules, keep));
  }

  const chosen = typeof value === "string" ? value : HOUSE;
  const group = { name: uniqueId(), value: chosen, onChange: choose };
  const cards = presets.map((preset) => ({ ...preset, value: preset.name, art: picture(preset) }));
  const house = { value: HOUSE, title: t("house-rules"), summary: t("setup-house-rules-summary") };
  const others = [...cards.filter(({ art }) => !art), house];
  const folded = foldedSection(
    t("setup-other-games-and-house-rules"),
    radioGroup({ ...group, look: "cards", legend: t("setup-other-games"), options: others }),
    form,
  );
  folded.open = others.some((card) => card.value === chosen);
  choose(chosen);
  const main = cards.filter(({ art }) => art);
  return el(
    "div",
    { class: "rules-picker" },
    radioGroup({ ...group, look: "cards", legend: t("setup-game"), options: main }),
    folded,
  );
}
