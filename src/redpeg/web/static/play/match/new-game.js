/** Setting up a game: against the computer, a friend by link, or two on one device. */

import { roundDuration } from "../../lib/board/rule-words.js";
import { changeSetting, setting } from "../../lib/browser/settings.js";
import { formDraft } from "../../lib/browser/storage.js";
import { site } from "../../lib/config.js";
import { locale, t } from "../../lib/messages/messages.js";
import { playerName } from "../../lib/messages/names.js";
import { chosenPerson, currentPerson, people } from "../../lib/players/device.js";
import { gameOptions, transport } from "../../lib/service/service.js";
import {
  button,
  fieldError,
  foldedSection,
  formPage,
  radioGroup,
  textField,
  toggle,
} from "../../lib/ui/controls.js";
import { el, showPage } from "../../lib/ui/dom.js";
import { lengthFault, sameName, tidyName } from "../../lib/ui/typed-names.js";
import { bonusPicker } from "../setup/bonus-picker.js";
import { lastChoice, startGame } from "../setup/choice.js";
import { lanHelp, lanStatus } from "../setup/lan-help.js";
import { firstPicker, opponentPicker } from "../setup/pickers.js";
import { showWaysToPlayTogether } from "../setup/play-together.js";
import { rulesPicker } from "../setup/rules-picker.js";
import { memoryLine } from "./nemesis.js";
import { askWhoIsWho, usualName } from "./typed-players.js";

/** @import { Screen } from "../../lib/ui/screen.js" */
/** @import { Options } from "../../lib/service/types.js" */
/** @import { Choice } from "../setup/choice.js" */

/**
 * All that is chosen on any of the three forms.
 * @typedef {Choice & { names: string[], hints: boolean, turn_seconds: number | null }} Fields
 */

/**
 * What differs between the three kinds of game.
 * @typedef {object} Kind
 * @property {string} title
 * @property {string} submit The words on the last button.
 * @property {string[]} players By seat.
 * @property {Node} who
 * @property {Node[]} more Choices that few need.
 * @property {() => Record<string, unknown> | Promise<Record<string, unknown> | null>} extras
 *   The rest of the request, or null if the player has thought better of it.
 */

const TURN_SECONDS = [120, 600, 86_400];

/** @type {Map<string, (fields: Fields, options: Options) => Kind>} */
const KINDS = new Map([
  ["computer", computer],
  ["friend", friend],
  ["shared", shared],
]);

/** @param {Screen} screen */
export default async function newGame(screen) {
  const { root, params, signal } = screen;
  const name = KINDS.has(params[0]) ? params[0] : "computer";
  if (site && name === "friend")
    return showWaysToPlayTogether(root, t("setup-friend"), t("site-no-links"));
  const options = await gameOptions({ fresh: name === "friend" });
  // On the site the form must not wait for Python. It is then filled in from what was last known.
  if (transport.loading.ready) await currentPerson();
  const again = () => newGame(screen);
  const network = name === "friend" && options.address ? await lanStatus(again) : null;
  if (name !== "friend" || options.address)
    return showPage(root, form(name, options, network, signal));
  const instead = el(
    "div",
    { class: "row" },
    button(t("setup-same-computer"), "#/new/shared", { icon: "people" }),
  );
  const help = await lanHelp(again, { pinned: true });
  showPage(root, el("div", { class: "page" }, el("h1", {}, t("setup-friend")), help, instead));
}

/** @type {(name: string, options: Options, network: Node | null, signal: AbortSignal) => HTMLElement} */
function form(name, options, network, signal) {
  const [last, person] = [lastChoice(options), chosenPerson()];
  /** @type {Fields} */
  const fresh = {
    ...last,
    // Help against the computer says nothing of who needs it between two people.
    bonus: name === "computer" ? last.bonus : [0, 0],
    names: [name === "friend" ? usualName() : (person?.name ?? ""), ""],
    hints: false,
    turn_seconds: null,
  };
  // With one person the draft is theirs, even if it was begun before they were known.
  const draft = formDraft(`${name}.${people().length > 1 ? person?.id : ""}`, fresh);
  const { fields } = draft;
  const kind = (KINDS.get(name) ?? computer)(fields, options);

  async function onSubmit() {
    const extras = await kind.extras();
    if (!extras) return;
    const { rules, bot, first, bonus } = fields;
    const choice = { rules, bot, first, bonus: name === "computer" ? bonus : last.bonus };
    const address = await startGame(choice, { ...extras, bonus });
    draft.drop();
    if (!signal.aborted) location.replace(address);
  }

  const more = foldedSection(
    t("setup-more"),
    bonusPicker(kind.players, fields),
    firstPicker(kind.players, fields),
    ...kind.more,
  );
  more.classList.add("setup-more");
  more.open = fields.bonus.some(Boolean) || fields.hints || fields.turn_seconds !== null;
  return formPage(
    { submit: kind.submit, onSubmit, draft },
    el("h1", {}, kind.title),
    network,
    kind.who,
    rulesPicker(options.presets, fields.rules, (rules) => Object.assign(fields, { rules })),
    more,
  );
}

/** @type {(fields: Fields, options: Options) => Kind} */
function computer(fields, options) {
  const [picker, memory] = [opponentPicker(options, fields), memoryLine()];
  function showMemory() {
    memory.element.hidden = fields.bot !== "nemesis";
    if (!memory.element.hidden) memory.show();
  }
  picker.addEventListener("change", showMemory);
  showMemory();
  return {
    title: t("setup-computer"),
    submit: t("setup-place-ships"),
    players: [t("setup-first-me"), t("setup-first-computer")],
    who: el("div", { class: "stack" }, picker, memory.element),
    more: [],
    extras: () => ({}),
  };
}

/** @type {(fields: Fields) => Kind} */
function friend(fields) {
  const name = nameField(fields, 0, t("setup-your-name"), t("setup-player", { number: 1 }));
  const clock = radioGroup({
    legend: t("setup-turn-time"),
    look: "segments",
    options: [
      { value: "", title: t("setup-turn-time-none") },
      ...TURN_SECONDS.map((seconds) => ({
        value: String(seconds),
        title: durationLabel(seconds),
      })),
    ],
    value: String(fields.turn_seconds ?? ""),
    onChange: (seconds) => Object.assign(fields, { turn_seconds: Number(seconds) || null }),
  });
  return {
    title: t("setup-friend"),
    submit: t("setup-get-link"),
    players: [t("setup-first-me"), t("setup-first-friend")],
    who: name.element,
    more: [clock, hintSwitch(fields)],
    extras: () => {
      const { hints, turn_seconds } = fields;
      changeSetting("name", tidyName(name.input.value));
      return { opponent: "friend", name: setting("name"), hints, turn_seconds };
    },
  };
}

/** @type {(fields: Fields) => Kind} */
function shared(fields) {
  const players = [1, 2].map((number) => t("setup-player", { number }));
  // A round counts for the people whose names are typed.
  const [one, two] = players.map((player, seat) =>
    nameField(fields, seat, player, t("setup-name")),
  );
  const errors = [one, two].map(({ input }) => fieldError(input));
  const names = el("div", { class: "two-names" }, one.element, two.element);
  names.append(...errors.map(({ element }) => element));
  function checkNames() {
    const [first, second] = [one, two].map(({ input }, i) => tidyName(input.value) || players[i]);
    errors[0].show(lengthFault(first));
    errors[1].show(
      lengthFault(second) ||
        (sameName(...[first, second].map((it) => playerName(it))) && t("setup-names-same")),
    );
  }
  names.addEventListener("input", checkNames);
  checkNames();
  const faceUp = toggle(t("setup-face-up"), t("setup-face-up-summary"), setting("faceUp"), (on) =>
    changeSetting("faceUp", on),
  );
  return {
    title: t("setup-shared"),
    submit: t("setup-start"),
    players,
    who: names,
    more: [faceUp, hintSwitch(fields)],
    extras: async () => {
      const [name, second_name] = [one, two].map(({ input }) => tidyName(input.value));
      if (!(await askWhoIsWho([name, second_name]))) return null;
      return { opponent: "shared", name, second_name, hints: fields.hints };
    },
  };
}

/** @type {(fields: Fields, seat: number, label: string, placeholder: string) => ReturnType<typeof textField>} */
function nameField({ names }, seat, label, placeholder) {
  const field = textField(label, { value: names[seat], placeholder });
  field.input.addEventListener("input", () => names.splice(seat, 1, field.input.value));
  return field;
}

/** @param {Fields} fields */
function hintSwitch(fields) {
  const summary = t("setup-hints-summary");
  return toggle(t("setup-hints"), summary, fields.hints, (hints) =>
    Object.assign(fields, { hints }),
  );
}

/** "2 minutes" @param {number} seconds */
function durationLabel(seconds) {
  const { count, unit } = roundDuration(seconds);
  return count.toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });
}
