/** Saving and loading the games file, which the service writes and reads. Each gives what to say. */

import { locale, t } from "../messages/messages.js";
import { playerName } from "../messages/names.js";
import { ask, UNWATCHED } from "../service/service.js";
import { download } from "../ui/dom.js";
import { askOfDevice, currentPerson, deviceChanges } from "./device.js";

/** @typedef {(string | false)[]} Sentences */

/** As in players/games_file.py. */
const LARGEST_MB = 64;
const NAMED = 5;

/** @returns {Promise<Sentences>} */
export async function saveCopy() {
  const how = { watcher: UNWATCHED };
  const { text, lost, left_out } = await askOfDevice(() => ask("POST /api/device/save", {}, how));
  const file = `redpeg-games-${new Date().toISOString().slice(0, 10)}.json`;
  if (text) download(file, new Blob([text], { type: "application/json" }));
  return [
    text ? t("games-file-saved", { file }) : t("games-file-none"),
    left_out > 0 && t("games-file-left-out", { count: left_out }),
    lost.length > 0 && t("games-file-lost", { count: lost.length }),
    ...lost.slice(0, NAMED).map(({ what, player, at }) => {
      const day = at && new Date(at * 1000).toLocaleDateString(locale, { dateStyle: "medium" });
      return [t("games-file-lost-part", { what }), playerName(player), day]
        .filter(Boolean)
        .join(" · ");
    }),
  ];
}

/** @param {File} chosen */
export async function loadCopy(chosen) {
  if (chosen.size > LARGEST_MB * 1e6)
    throw new Error(t("games-file-error-too-large", { megabytes: LARGEST_MB }));
  const bytes = await chosen.arrayBuffer().catch((cause) => {
    throw new Error(t("games-file-error-unreadable"), { cause });
  });
  const how = { watcher: UNWATCHED };
  const loaded = await askOfDevice(() => ask("POST /api/device/load", new Blob([bytes]), how));
  const { damaged, too_new, elsewhere } = loaded;
  return [
    ...(await toldOf(loaded)),
    damaged
      ? t("games-file-damaged", { count: damaged })
      : !too_new && !elsewhere && t("games-file-all-here"),
  ];
}

/**
 * What has come, from a file or another folder. The caller words any damage.
 * @type {(loaded: import("../service/types.js").Loaded) => Promise<Sentences>}
 */
export async function toldOf({ added, updated, copied, unchanged, elsewhere, rounds, too_new }) {
  await currentPerson();
  deviceChanges.dispatchEvent(new Event("load"));
  return [
    added > 0 && t("games-file-added", { count: added }),
    updated > 0 && t("games-file-updated", { count: updated }),
    copied > 0 && t("games-file-copied", { count: copied }),
    unchanged > 0 && t("games-file-unchanged", { count: unchanged }),
    rounds > 0 && t("games-file-history-added", { count: rounds }),
    elsewhere > 0 && t("games-file-elsewhere", { count: elsewhere }),
    too_new > 0 && t("games-file-newer", { count: too_new }),
  ];
}
