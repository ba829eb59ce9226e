/** The parts of My games that are drawn from a person's totals and latest rounds. */

import { titleOf } from "../../lib/board/rule-words.js";
import { t } from "../../lib/messages/messages.js";
import { playerName } from "../../lib/messages/names.js";
import { ask } from "../../lib/service/service.js";
import { attempt } from "../../lib/ui/announce.js";
import { button, foldedSection } from "../../lib/ui/controls.js";
import { el, fill, unbroken } from "../../lib/ui/dom.js";
import { goWhenMade } from "../../lib/ui/waiting.js";
import { lastChoice, startGame } from "../../play/setup/choice.js";
import { dayOf, hidingMap, openingMap, skillOf } from "./pictures.js";

/** @import { History, Options, Round } from "../../lib/service/types.js" */

/** @typedef {History["wins"][number]} Wins */
/** @typedef {Pick<Round, "preset" | "helped">} Played */

const PEOPLE_SHOWN = 3;
/** As many as the service looks at, so that the maps and the sentences agree. */
const HABIT_GAMES = 20;

/** @type {(title: string, ...children: (import("../../lib/ui/dom.js").Child | Node[])[]) => HTMLElement} */
export const section = (title, ...children) =>
  el("section", { class: "card stack", "aria-label": title }, el("h2", {}, title), ...children);

/** @type {(options: Options, bot: string) => string} */
const botTitle = ({ opponents }, bot) => opponents.find(({ name }) => name === bot)?.title ?? bot;

/** @type {(options: Options, against: Pick<Round, "bot" | "opponent">) => string} */
const opponentOf = (options, { bot, opponent }) =>
  bot ? botTitle(options, bot) : playerName(opponent) || t("history-someone");

/** @type {(options: Options, played: Played) => string} */
const gameOf = (options, { preset, helped }) =>
  [titleOf(options, preset), helped && t("history-helped", { helped })].filter(Boolean).join(", ");

/** @type {(options: Options, next: History["next"]) => HTMLElement} */
export function nextSection(options, next) {
  const rows = next.map(({ preset, bot, reason }, i) => {
    const choice = { ...lastChoice(options), rules: preset, bot, bonus: [0, 0] };
    const play = attempt(() => goWhenMade(startGame(choice), "assign"));
    const what = t("history-next-game", {
      game: titleOf(options, preset),
      bot,
    });
    const go = button(t("home-play"), play, { look: i ? "" : "primary" });
    go.setAttribute("aria-label", t("history-next-play", { game: what }));
    const words = el("p", {}, el("strong", {}, what), el("small", {}, reason));
    return el("div", { class: "suggestion" }, words, go);
  });
  return section(t("history-next"), rows);
}

/** The computer's levels in order, then people, the most played first.
 * @type {(options: Options, all: Wins[]) => HTMLElement} */
export function winsSection(options, all) {
  const level = (/** @type {Wins} */ { bot }) =>
    options.opponents.findIndex(({ name }) => name === bot);
  // The advice counts each game apart, so these figures must too.
  const game = (/** @type {Played} */ played) =>
    all.some((it) => it.preset !== "classic" || it.helped) &&
    el("small", {}, gameOf(options, played));
  const bots = all.filter(({ bot }) => bot).sort((one, other) => level(one) - level(other));
  const people = all.filter(({ bot }) => !bot).sort((one, other) => other.played - one.played);

  const list = (/** @type {Wins[]} */ some) =>
    el(
      "dl",
      { class: "wins" },
      some.map(({ won, played, ...against }) =>
        el(
          "div",
          { "--won": won / played },
          el("dt", {}, opponentOf(options, against), " ", game(against)),
          el("dd", {}, t("history-wins-of", { won, played })),
        ),
      ),
    );
  const rest = people.splice(PEOPLE_SHOWN);
  return section(
    t("history-wins"),
    list([...bots, ...people]),
    rest.length > 0 && foldedSection(t("home-more-games", { count: rest.length }), list(rest)),
  );
}

/** @param {History["streaks"]} streaks */
export function streakSection({ now, last, best }) {
  const latest = now
    ? t("daily-streak", { count: now })
    : t("history-streak-last", { count: last });
  const words = [latest, t("history-streak-best", { count: best })];
  return section(t("daily-title"), el("p", {}, words.join(" · ")));
}

/** Of the rules most played lately. @type {(options: Options, latest: Round[]) => HTMLElement} */
export function habitsSection(options, latest) {
  /** @type {Map<string, Round[]>} */
  const byRules = new Map();
  for (const round of latest) {
    const key = round.preset ?? JSON.stringify(round.rules);
    byRules.set(key, [...(byRules.get(key) ?? []), round]);
  }
  const [rounds] = [...byRules.values()].sort((one, other) => other.length - one.length);
  rounds.splice(HABIT_GAMES);
  const habits = el("div", { class: "habits", role: "status" });
  // The maps stand without the sentences, if the service is out of reach.
  habitsIn(rounds).then(
    (sentences) =>
      fill(
        habits,
        sentences.map((words) => el("p", { class: "note" }, unbroken(words))),
      ),
    () => {},
  );
  /** @type {(title: string, map: Element) => Element} */
  const figure = (title, map) => el("figure", {}, el("figcaption", {}, title), map);
  const game = titleOf(options, rounds[0].preset);
  return section(
    t("history-habits"),
    el(
      "div",
      { class: "heat-maps" },
      figure(t("history-hiding"), hidingMap(rounds)),
      figure(t("history-opening"), openingMap(rounds)),
    ),
    el("p", { class: "soft small" }, t("history-maps-key", { count: rounds.length, game })),
    habits,
  );
}

/** @type {(rounds: Round[]) => Promise<string[]>} */
async function habitsIn(rounds) {
  const games = rounds
    .map(({ fleet, opening }) => ({ fleet, shots: opening.map((square) => ({ square })) }))
    .reverse();
  const { hiding, searching } = await ask("POST /api/habits", { rules: rounds[0].rules, games });
  return [hiding, searching].flatMap((words) => words ?? []);
}

/** `update` shows the round's marks, once it has them. @type {(options: Options, round: Round) => { element: HTMLElement, update: () => void }} */
export function roundRow(options, round) {
  const { address: key, at, bot, won, ended, shots } = round;
  const result = t("history-round", {
    result: won ? "won" : "lost",
    opponent: bot ? "bot" : "person",
    bot: bot ?? "",
    name: opponentOf(options, round),
  });
  const detail = el("small");
  const review = shots > 0 && el("a", { href: `#/history/${key}` }, t("result-review"));
  const practise = el("a", { href: `#/practise/history/${key}` }, t("practise-title"));
  function update() {
    const skill = skillOf(round);
    const parts = [
      dayOf(at),
      gameOf(options, round),
      ended === "sunk" ? t("history-shots", { count: shots }) : t("history-ended-early"),
      skill !== null && t("history-round-skill", { score: skill }),
    ];
    fill(detail, parts.filter(Boolean).join(" · "));
    practise.hidden = !shots || round.marks?.wasted === 0;
  }
  update();
  const links = el("div", { class: "row" }, review, practise);
  const element = el("li", { class: won && "won" }, el("strong", {}, result), detail, links);
  return { element, update };
}
