/** Names that Redpeg gives. They are stored in English, and shown in the reader's language. */

import { keysUnder, shipName, t } from "./messages.js";

/**
 * What to call a player: "Player 2" and "Cadet" are translated, and a typed name is left alone.
 * @param {string} name
 * @param {boolean} [mayBeBot]
 */
export function playerName(name, mayBeBot = false) {
  const number = /^Player ([12])$/.exec(name)?.[1];
  if (number) return t("setup-player", { number });
  const bot = mayBeBot && /^[A-Z][a-z]+$/.test(name) && name.toLowerCase();
  return bot && keysUnder("bot-").includes(bot) ? t(`bot-${bot}`) : name;
}

/** The name to store for a ship that the reader calls this. @param {string} typed */
export function storedShipName(typed) {
  const [, kind, number = ""] = /^(.*?)( \d+)?$/s.exec(typed.trim().normalize()) ?? [];
  const known = keysUnder("ship-").map(
    (key) => key[0].toUpperCase() + key.slice(1).replace("-", " "),
  );
  const found = known.find((name) => shipName(name) === kind);
  return found ? found + number : typed;
}
