/** What the dock can show. A panel's `words` are what a screen reader hears when it appears. */

import { answerOf } from "../../lib/board/words.js";
import { fileUrl } from "../../lib/config.js";
import { letters, squareName, t } from "../../lib/messages/messages.js";
import { createSavedGame } from "../../lib/players/games.js";
import { ask, PATHS } from "../../lib/service/service.js";
import { attempt } from "../../lib/ui/announce.js";
import { button, iconButton } from "../../lib/ui/controls.js";
import { download, el, unbroken } from "../../lib/ui/dom.js";
import { goWhenMade } from "../../lib/ui/waiting.js";
import { resultPad, shipPad } from "./pad.js";
import { answerAt, isWater } from "./words.js";

/** @import { Child } from "../../lib/ui/dom.js" */
/** @import { Move, Refusal, AloudState } from "./state.js" */
/** @import { Report, AloudView } from "../../lib/service/types.js" */

/**
 * @typedef {object} Panel
 * @property {string} look
 * @property {string} words
 * @property {Child[]} parts What is said or asked.
 * @property {Child[]} [keys] The buttons that go on from it.
 * @property {boolean} [asks] Whether it needs the player next, and so takes the focus.
 */

/**
 * The next question about an answer, if one is being given.
 * @param {AloudState} state
 * @param {typeof bigSquare} [show] Shows the square that is to be answered.
 */
export function answerPanel(state, show = bigSquare) {
  const { square } = state;
  if (state.refusal?.unchecked) return searching(state, state.refusal);
  if (state.refusal) return refused(state, state.refusal);
  if (!square) return null;
  if (state.moving) return askWhere(state, square);
  return state.result
    ? askShip(state, square, state.result)
    : askResult(state, square, show(square));
}

/** @type {(shown: Node, label: string, question: string, tool?: Child) => Node} */
export function bigCall(shown, label, question, tool) {
  return el(
    "div",
    { class: "big-call" },
    shown,
    el("p", { class: "big-words" }, el("b", {}, label), " ", question),
    tool,
  );
}

/** @type {(square: string) => Node} */
export const bigSquare = (square) => el("p", { class: "big-square" }, squareName(square));

/** @type {(state: AloudState, square: string, shown: Node) => Panel} */
function askResult(state, square, shown) {
  const { view } = state;
  const said = answerAt(view, square);
  const [label, aloud, question] = prompt(view, square);
  const leave = said ? t("table-button-leave-answer") : t("table-button-cancel");
  const tool = state.chosen && iconButton("close", leave, () => state.choose(null));
  const pegButtons =
    said &&
    !view.bot &&
    el(
      "div",
      { class: "row slips" },
      button(t("table-button-move-peg"), () => state.startMoving(), { look: "quiet" }),
      button(t("table-button-remove-peg"), () => state.send({ move: "remove", square }), {
        look: "quiet",
      }),
    );
  return {
    look: said ? "checking" : "asking",
    words: [aloud, question].join(" "),
    parts: [bigCall(shown, label, question, tool)],
    keys: [resultPad(view, (a) => state.answer(a)), pegButtons],
    asks: true,
  };
}

/** @type {(view: AloudView, square: string) => [label: string, aloud: string, question: string]} */
function prompt(view, square) {
  const [said, bot] = [answerAt(view, square), view.bot];
  if (!said && bot) {
    return [
      t("table-ask-calls", { bot }),
      t("table-ask-calls-aloud", { bot, square }),
      t("table-ask-look"),
    ];
  }
  if (!said && isWater(view, square)) {
    return [t("table-ask-water"), t("table-ask-water-aloud", { square }), t("table-ask-anyway")];
  }
  if (!said) {
    return [
      t("table-ask-you-call"),
      t("table-ask-you-call-aloud", { square }),
      t("table-ask-their-answer"),
    ];
  }
  const answer = answerOf(said);
  const question = bot ? t("table-ask-you-said", { answer }) : t("table-ask-you-put", { answer });
  return view.recheck.includes(square)
    ? [t("table-ask-check"), t("table-ask-check-aloud", { square }), question]
    : [t("table-ask-change"), t("table-ask-change-aloud", { square }), question];
}

/** @type {(state: AloudState, square: string, result: Report["result"]) => Panel} */
function askShip(state, square, result) {
  const ships = shipPad(
    state.view,
    (ship) => state.send({ move: "answer", square, result, ship }),
    () => state.back(),
  );
  const words = t("table-ask-ship", { result });
  const question = el("h2", {}, el("b", {}, squareName(square)), " ", words);
  return { look: "naming", words, parts: [question], keys: [ships], asks: true };
}

/** @type {(state: AloudState, square: string) => Panel} */
export function askWhere(state, square) {
  const cancel = iconButton("close", t("table-button-stop-moving"), () => state.back());
  const question = t("table-ask-where");
  const parts = [bigCall(bigSquare(square), t("table-ask-move"), question, cancel)];
  const words = [t("table-ask-move-aloud", { square }), question].join(" ");
  return { look: "checking", words, parts };
}

/** @type {(state: AloudState, refusal: Refusal) => Panel} */
function refused(state, { move, message, doubts }) {
  const { view } = state;
  const title = t("table-refused-answer");
  // Even an answer that no other explains may be right, if a peg is in the wrong square.
  const others = doubts.length > 0 || (!view.bot && view.fired.length > 0);
  const search = others && button(t("table-button-search"), () => state.search());
  return {
    look: "refused",
    words: t("game-heading-aloud", { heading: title, text: message }),
    parts: [why(title, message)],
    keys: [buttonRow(giveWay(state, move), search)],
    asks: true,
  };
}

/** The button that drops a refused move. @type {(state: AloudState, move: Move) => Node} */
function giveWay(state, { move, square, replaces }) {
  const repegging = move === "remove" || replaces;
  const label = repegging
    ? t("table-button-leave-peg")
    : t("table-button-answer-again", { square });
  return button(label, () => state.back());
}

/** @type {(title: string, words: string) => Node} */
const why = (title, words) =>
  el("div", { class: "why" }, el("h2", {}, title), el("p", {}, unbroken(words)));

/** @type {(...buttons: Child[]) => Node} */
const buttonRow = (...buttons) => el("div", { class: "button-row" }, buttons);

/** One answer at a time, though any peg can be picked. @type {typeof refused} */
function searching(state, refusal) {
  const { view, suspect } = state;
  const said = answerAt(view, suspect);
  if (!said) {
    const [title, words] = [t("table-search-none"), t("table-search-rules")];
    const [parts, keys] = [[why(title, words)], [giveWay(state, refusal.move)]];
    const aloud = t("game-heading-aloud", { heading: title, text: words });
    return { look: "refused", words: aloud, parts, keys, asks: true };
  }
  const [{ square }, { ship }, whose] = [said, refusal, view.bot ? "yours" : "theirs"];
  const compare = ship
    ? t("table-search-ship", { whose, ship })
    : t("table-search-fleet", { whose });
  const question = t("table-search-question", { square, answer: answerOf(said) });
  const stop = iconButton("close", t("table-button-cancel"), () => state.back());
  return {
    look: "searching",
    words: [compare, question].join(" "),
    parts: [el("div", { class: "compare" }, el("p", {}, compare), stop)],
    keys: [
      el("h2", {}, unbroken(question)),
      buttonRow(
        button(t("table-button-right"), () => state.clearSuspect()),
        button(t("table-button-wrong"), () => state.blame(refusal, square)),
      ),
    ],
    asks: true,
  };
}

/**
 * The result, its review, and the way to a new game that the other player starts.
 * @param {AloudState} state
 * @param {string[]} aloud For a screen reader.
 * @param {Child[]} words
 * @param {Record<string, unknown>} same What else its kind's next game takes from this one.
 * @returns {Panel}
 */
export function ending({ view, key }, aloud, words, same) {
  const setup = { rules: view.rules, first: view.first === "you" ? "opponent" : "me", ...same };
  const again = () => goWhenMade(createSavedGame(key.kind, setup, letters), "replace");
  const save = async () => {
    const text = new Blob([await ask(`GET ${PATHS[key.kind]}/{id}/record`, {}, { seat: key })], {
      type: "text/plain;charset=utf-8",
    });
    download(`redpeg-${key.id}.txt`, text);
  };
  const afterwards = el(
    "div",
    { class: "row slips" },
    button(t("result-review"), `#/${key.kind}/${key.id}/review`, { look: "quiet", icon: "chart" }),
    view.fired.length > 0 &&
      button(t("table-button-save"), attempt(save), { look: "quiet", icon: "download" }),
  );
  return {
    look: "ended",
    words: aloud.join(" "),
    parts: [
      el(
        "div",
        { class: `ending ${view.winner === "you" ? "won" : ""}` },
        el("img", { src: fileUrl("art/peg.svg"), alt: "" }),
        el("h2", {}, view.winner === "you" ? t("table-end-won") : t("table-end-lost")),
        el("p", {}, words.filter(Boolean).join(" ")),
      ),
    ],
    keys: [
      el(
        "div",
        { class: "dock-buttons" },
        button(t("table-button-done"), "#/"),
        button(t("table-button-play-again"), attempt(again), { look: "primary" }),
      ),
      view.order.length > 0 && afterwards,
    ],
    asks: true,
  };
}
