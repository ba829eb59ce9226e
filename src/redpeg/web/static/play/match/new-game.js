/** Setting up a game: against the computer, a friend by link, or two on one device. */

import { roundDuration } from "../../lib/board/rule-words.js";
import { changeSetting, setting } from "../../lib/browser/settings.js";
import { site } from "../../lib/config.js";
import { locale, t } from "../../lib/messages/messages.js";
import { playerName } from "../../lib/messages/names.js";
import { chosenPerson, currentPerson } from "../../lib/players/device.js";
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
 * What differs between the three kinds of game.
 * @typedef {object} Kind
 * @property {string} title
 * @property {string} submit The words on the last button.
 * @property {string[]} players Who might start.
 * @property {Node} who
 * @property {Node} [advanced] Choices that few need.
 * @property {() => Record<string, unknown> | Promise<Record<string, unknown> | null>} extras
 *   The rest of the request, or null if the player has thought better of it.
 */

const TURN_SECONDS = [120, 600, 86_400];

/** @type {Map<string, (options: Options, choice: Choice) => Kind>} */
const KINDS = new Map([
  ["computer", computer],
  ["friend", friend],
  ["shared", shared],
]);

/** @param {Screen} screen */
export default async function newGame(screen) {
  const { root, params } = screen;
  const [name] = params;
  if (site && name === "friend")
    return showWaysToPlayTogether(root, t("setup-friend"), t("site-no-links"));
  const options = await gameOptions({ fresh: name === "friend" });
  // On the site the form must not wait for Python. It is then filled in from what was last known.
  if (transport.loading.ready) await currentPerson();
  const choice = lastChoice(options);
  const kind = (KINDS.get(name) ?? computer)(options, choice);
  const again = () => newGame(screen);
  const network = name === "friend" && options.address ? await lanStatus(again) : null;
  const showForm = () => showPage(root, form(kind, options, choice, network));
  if (name !== "friend" || options.address) return showForm();
  const instead = el(
    "div",
    { class: "row" },
    button(t("setup-share-device"), "#/new/shared", { icon: "people" }),
    button(t("setup-same-computer"), showForm, { look: "quiet" }),
  );
  const help = await lanHelp(again, { pinned: true });
  showPage(root, el("div", { class: "page" }, el("h1", {}, kind.title), help, instead));
}

/** @type {(kind: Kind, options: Options, choice: Choice, network: Node | null) => HTMLElement} */
function form({ title, submit, players, who, advanced, extras }, options, choice, network) {
  async function onSubmit() {
    const more = await extras();
    if (more) location.replace(await startGame(choice, more));
  }
  return formPage(
    { submit, onSubmit },
    el("h1", {}, title),
    network,
    who,
    rulesPicker(options.presets, choice.rules, (rules) => Object.assign(choice, { rules })),
    firstPicker(players, choice),
    advanced,
  );
}

/** @type {(options: Options, choice: Choice) => Kind} */
function computer(options, choice) {
  const [picker, memory] = [opponentPicker(options, choice), memoryLine()];
  function showMemory() {
    memory.element.hidden = choice.bot !== "nemesis";
    if (!memory.element.hidden) memory.show();
  }
  picker.addEventListener("change", showMemory);
  showMemory();
  const who = el("div", { class: "stack" }, picker, memory.element);
  const words = { title: t("setup-computer"), submit: t("setup-place-ships") };
  return {
    ...words,
    players: [t("setup-first-me"), t("setup-first-computer")],
    who,
    extras: () => ({}),
  };
}

/** @returns {Kind} */
function friend() {
  const name = textField(t("setup-your-name"), {
    value: usualName(),
    placeholder: t("setup-player", { number: 1 }),
  });
  const terms = { hints: false, turn_seconds: /** @type {number | null} */ (null) };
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
    value: "",
    onChange: (seconds) => Object.assign(terms, { turn_seconds: Number(seconds) || null }),
  });
  return {
    title: t("setup-friend"),
    submit: t("setup-get-link"),
    players: [t("setup-first-me"), t("setup-first-friend")],
    who: name.element,
    advanced: foldedSection(t("setup-hints-and-time"), hintSwitch(terms), clock),
    extras: () => {
      changeSetting("name", tidyName(name.input.value));
      return { opponent: "friend", name: setting("name"), ...terms };
    },
  };
}

/** @returns {Kind} */
function shared() {
  const players = [1, 2].map((number) => t("setup-player", { number }));
  const [one, two] = players.map((player) => textField(player, { placeholder: t("setup-name") }));
  // A round counts for the people whose names are typed.
  one.input.value = chosenPerson()?.name ?? "";
  const errors = [one, two].map(({ input }) => fieldError(input));
  const names = el("div", { class: "two-names" }, one.element, two.element);
  names.append(...errors.map(({ element }) => element));
  names.addEventListener("input", () => {
    const [first, second] = [one, two].map(({ input }, i) => tidyName(input.value) || players[i]);
    errors[0].show(lengthFault(first));
    errors[1].show(
      lengthFault(second) ||
        (sameName(...[first, second].map((it) => playerName(it))) && t("setup-names-same")),
    );
  });
  const faceUp = toggle(t("setup-face-up"), t("setup-face-up-summary"), setting("faceUp"), (on) =>
    changeSetting("faceUp", on),
  );
  const terms = { hints: false };
  return {
    title: t("setup-shared"),
    submit: t("setup-start"),
    players,
    who: el("div", { class: "stack" }, names, faceUp),
    advanced: hintSwitch(terms),
    extras: async () => {
      const [name, second_name] = [one, two].map(({ input }) => tidyName(input.value));
      if (!(await askWhoIsWho([name, second_name]))) return null;
      return { opponent: "shared", name, second_name, ...terms };
    },
  };
}

/** @param {{ hints: boolean }} terms */
function hintSwitch(terms) {
  const summary = t("setup-hints-summary");
  return toggle(t("setup-hints"), summary, terms.hints, (hints) => Object.assign(terms, { hints }));
}

/** "2 minutes" @param {number} seconds */
function durationLabel(seconds) {
  const { count, unit } = roundDuration(seconds);
  return count.toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });
}
