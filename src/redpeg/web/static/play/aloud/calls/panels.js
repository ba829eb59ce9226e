/** What the dock shows in Call your shots, besides the questions about an answer. */

import { everyOf } from "../../../lib/board/rule-words.js";
import { answerOf } from "../../../lib/board/words.js";
import { shipName, t } from "../../../lib/messages/messages.js";
import { button, iconButton } from "../../../lib/ui/controls.js";
import { el } from "../../../lib/ui/dom.js";
import { changeButton } from "../dock.js";
import { answerPanel, askWhere, bigCall, bigSquare, ending } from "../panels.js";
import { shotsLeft, yourTurn } from "../words.js";
import { headline, howItEnded, theirCallAt } from "./words.js";

/** @import { CallsView, Report } from "../../../lib/service/types.js" */
/** @import { Panel } from "../panels.js" */
/** @import { CallsState } from "./state.js" */

/**
 * @param {CallsState} state
 * @param {Pick<Panel, "parts" | "keys">} calling The controls for the player's turn.
 * @param {Node} confirm The button that confirms the opponent's call.
 * @returns {Panel}
 */
export function panelFor(state, calling, confirm) {
  const { view, shown, saying } = state;
  const asking = shown === "target" ? answerPanel(state) : callPanel(state, confirm);
  if (asking) return asking;
  if (saying) return say(state, saying);
  if (view.winner) return ended(state);
  if (shown === "target") {
    if (view.turn === "you") return { look: "aiming", words: yourTurn(view), ...calling };
    return otherGrid(state, t("calls-ocean-private"));
  }
  if (view.recheck.length) return otherGrid(state, t("calls-go-check"));
  if (view.turn === "you") return otherGrid(state, yourTurn(view));
  const how = t("calls-how-to-listen");
  const words = [how, shotsLeft(view)].join(" ");
  return { look: "listening", words, parts: [el("p", { class: "how" }, how)], keys: [confirm] };
}

/** The name of the grid that is not shown. @param {CallsState} state */
export const otherGridName = ({ shown }) =>
  shown === "target" ? t("calls-show-ocean") : t("calls-show-target");

/** @param {CallsState} state */
export const swapGrids = (state) => state.show(state.shown === "target" ? "ocean" : "target");

/** @type {(state: CallsState, why: string) => Panel} */
function otherGrid(state, why) {
  const swap = button(otherGridName(state), () => swapGrids(state), { look: "primary" });
  const words = state.view.turn === "opponent" ? t("turn-theirs") : why;
  const parts = [el("p", { class: "how" }, why)];
  return { look: "swapping", words, parts, keys: [swap], asks: true };
}

/** @type {(state: CallsState, report: Report) => Panel} */
function say(state, report) {
  const { square, result } = report;
  const theirs = state.view.turn === "opponent";
  // A note has more to tell them, so the player puts it away before the next call.
  const listening = theirs && state.shown === "ocean" && !state.change;
  const moveOn = () => {
    state.shown = theirs ? "ocean" : "target";
    state.moveOn();
  };

  const called = el("p", {}, t("calls-say-called", { square }));
  const change = changeButton(square, () => state.show("ocean", square));
  const words = el(
    "p",
    { class: `say ${result}` },
    el("small", {}, t("calls-say")),
    " ",
    el("b", {}, wordsToSay(report)),
  );
  const next = listening
    ? el("p", { class: "how" }, t("calls-say-next"))
    : button(moveOnWords(state), moveOn, { look: "primary" });
  return {
    look: listening ? "saying listening" : `saying ${state.shown}`,
    words: t("calls-say-aloud", { square, answer: answerOf(report) }),
    parts: [el("div", { class: "say-call" }, called, change)],
    keys: [el("div", { class: "say-row" }, words, next)],
    asks: !listening,
  };
}

/** The ship's name goes to the next line whole. @param {Report} report */
function wordsToSay(report) {
  const [words, name] = [answerOf(report), report.ship && shipName(report.ship)];
  const at = name ? words.lastIndexOf(name) : -1;
  return at < 0 ? words : [words.slice(0, at), el("span", {}, words.slice(at))];
}

/** @param {CallsState} state */
function moveOnWords({ view, shown }) {
  if (view.winner) return t("calls-say-finish");
  if (view.turn !== "opponent") return t("calls-say-my-turn");
  return shown === "ocean" ? t("calls-say-next-button") : t("calls-show-ocean");
}

/**
 * About one of their calls, if it was picked: they called it again, or it is in the wrong square.
 * @type {(state: CallsState, confirm: Node) => Panel | null}
 */
function callPanel(state, confirm) {
  const report = theirCallAt(state.view, state.chosen);
  if (!report) return null;
  const { square } = report;
  if (state.moving) return { ...askWhere(state, square), keys: [confirm] };
  const said = t("table-ask-you-said", { answer: answerOf(report) });
  const leave = iconButton("close", t("table-button-leave-answer"), () => state.choose(null));
  return {
    look: "checking",
    words: [t("table-ask-change-aloud", { square }), said].join(" "),
    parts: [bigCall(bigSquare(square), t("calls-earlier"), said, leave)],
    keys: [
      el(
        "div",
        { class: "row slips" },
        button(t("calls-move"), () => state.startMoving(), { look: "quiet" }),
        button(t("calls-take-back"), () => state.send({ move: "take_back", square }), {
          look: "quiet",
        }),
      ),
    ],
    asks: true,
  };
}

/** @type {(state: CallsState) => Panel} */
function ended(state) {
  const { view } = state;
  const next = view.first === "you" ? t("calls-next-them") : t("calls-next-you");
  const { you, opponent } = everyOf(/** @type {CallsView} */ (view).bonus);
  const words = [howItEnded(view), next];
  return ending(state, [headline(view), howItEnded(view)], words, { bonus: [you, opponent] });
}
