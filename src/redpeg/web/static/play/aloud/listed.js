/** A game that is called aloud, as a list shows it. */

import { titleOf } from "../../lib/board/rule-words.js";
import { t } from "../../lib/messages/messages.js";
import { nameAmongOthers } from "../../lib/players/device.js";
import { addressOf, deleteGame } from "../../lib/players/games.js";

/** @import { Standing } from "redpeg-api" */
/** @import { HeldGame, Options } from "../../lib/service/types.js" */

/** @type {(game: HeldGame, standing: Standing, options: Options) => import("../../lib/ui/link-cards.js").Listed} */
export function soloRow(game, standing, options) {
  const { kind, id, owners } = game;
  const bot = options.opponents.find(({ name }) => name === standing.bot);
  const atTable = bot ? t("table-page-title", { bot: bot.name }) : t("table-page-grid-title");
  const title = [kind === "calls" ? t("calls-title") : atTable, nameAmongOthers(owners[0])];
  const state = stateOf(kind, standing);
  return {
    href: addressOf(kind, game),
    title: title.filter(Boolean).join(" · "),
    state: [t("saved-state", { state, game: titleOf(options, standing.preset) })],
    over: standing.stage === "won" || standing.stage === "lost",
    updated: standing.updated * 1000,
    remove: () => deleteGame(id),
  };
}

/** @type {(kind: string, standing: Standing) => string} */
function stateOf(kind, { stage, shots, bot }) {
  const [you, them] = ["you", "bot"].map((who) => ({ who, name: "", bot: bot ?? "" }));
  const calls = kind === "calls";
  if (stage === "placing") return t("saved-place-yours");
  if (stage === "won") return t("result-won-cheer", you);
  if (stage === "lost" && bot) return t("result-won", them);
  if (stage === "lost") return calls ? t("calls-they-won") : t("result-game-over");
  if (!calls && !bot) return t("table-page-shots-fired", { count: Number(shots) });
  if (stage === "checking") return t("table-page-checking");
  if (stage === "you") return t("turn", you);
  return bot ? t("turn", them) : t("turn-theirs");
}
