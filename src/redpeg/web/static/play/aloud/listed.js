/** The games for one that this browser holds, as a list shows them. Their notes hold no words. */

import { titleOf } from "../../lib/board/rule-words.js";
import { language, t } from "../../lib/messages/messages.js";
import { deleteGame, savedGames, saveGame } from "../../lib/players/saved-games.js";

/** @import { AloudView, Options } from "../../lib/service/types.js" */
/** @import { SavedGame, Standing } from "../../lib/players/saved-games.js" */
/** @typedef {"table" | "calls"} SoloKind */

/** @type {SoloKind[]} */
const KINDS = ["table", "calls"];

/** Note how a game stands. @type {(kind: SoloKind, saved: SavedGame, view: AloudView) => void} */
export function noteGame(kind, { id, tokens, letters }, view) {
  const { bot = null, preset, fired, winner } = view;
  const standing = { bot, preset, stage: stageOf(view), shots: fired.length };
  const note = { standing, over: winner !== null, updated: Date.now() };
  saveGame(kind, { id, tokens, ...(letters && { letters }), ...note });
}

/** @param {AloudView} view */
function stageOf(view) {
  if (view.winner) return view.winner === "you" ? "won" : "lost";
  if ("fleet" in view && !view.fleet) return "placing";
  if (view.recheck.length) return "checking";
  return view.turn === "you" ? "you" : "opponent";
}

/** @type {(options: Options) => import("../../lib/ui/link-cards.js").Listed[]} */
export function listFromNotes(options) {
  return KINDS.flatMap((kind) =>
    savedGames(kind).map((game) => {
      const [title, state] = inWords(kind, game, options);
      return {
        href: `#/${kind}/${game.id}`,
        title,
        state: [state],
        over: Boolean(game.over),
        updated: game.updated ?? Date.now(),
        remove: () => deleteGame(kind, game),
      };
    }),
  );
}

/** @type {(kind: SoloKind, game: SavedGame, options: Options) => [title: string, state: string]} */
function inWords(kind, { standing, title, state = "", over }, options) {
  if (!standing) {
    // A note may hold English words in place of a standing, until its game is next opened.
    if (!title || language === "en") return [title ?? t("saved-new-game"), title ? state : ""];
    const name = kind === "calls" ? t("calls-title") : t("table-lobby-title");
    return [name, over ? t("result-game-over") : t("saved-playing")];
  }
  const bot = options.opponents.find(({ name }) => name === standing.bot);
  const atTable = bot ? t("table-page-title", { bot: bot.name }) : t("table-page-grid-title");
  const game = titleOf(options, standing.preset);
  return [
    kind === "calls" ? t("calls-title") : atTable,
    t("saved-state", { state: stateOf(kind, standing, bot?.title), game }),
  ];
}

/** @type {(kind: SoloKind, standing: Standing, name: string | undefined) => string} */
function stateOf(kind, { stage, shots }, name) {
  const calls = kind === "calls";
  if (stage === "placing") return t("saved-place-yours");
  if (stage === "won") return t("result-won-cheer", { who: "you", name: "" });
  if (stage === "lost" && name) return t("result-won", { who: "other", name });
  if (stage === "lost") return calls ? t("calls-they-won") : t("result-game-over");
  if (!calls && !name) return t("table-page-shots-fired", { count: Number(shots) });
  if (stage === "checking") return t("table-page-checking");
  if (stage === "you") return t("turn", { who: "you", name: "" });
  return name ? t("turn", { who: "other", name }) : t("turn-theirs");
}
