/** One file for all that a device knows of its players: saving it, and loading it. */

import { t } from "../../lib/messages/messages.js";
import { collectAll } from "../../lib/players/collect.js";
import { joinPeople } from "../../lib/players/merging.js";
import { currentPerson, noteGames, people, valuesOf } from "../../lib/players/people.js";
import { HistoryError, talliesOf } from "../../lib/players/rounds.js";
import { savedGames } from "../../lib/players/saved-games.js";
import { ask, transport } from "../../lib/service/service.js";
import { attempt } from "../../lib/ui/announce.js";
import { button } from "../../lib/ui/controls.js";
import { download, el, fill, showPage } from "../../lib/ui/dom.js";
import { actionBar } from "../../lib/ui/layout.js";
import { checkedHistory, historyToSave, loadHistory } from "./file.js";

/** @import { Screen } from "../../lib/ui/screen.js" */

/** As in service/games_file.py, which reads and writes the games themselves, on the site. */
const [FORMAT, VERSION, LARGEST_MB] = ["redpeg-games", 1, 20];

const { device } = transport;

/** @param {Screen} screen */
export default function gamesFile({ root }) {
  const file = el("input", { type: "file", hidden: true });
  const status = el("div", { class: "note", role: "status" });
  const problem = el("p", { class: "problem", role: "alert" });

  /** A listener that does some work, then shows the sentences that it gives. */
  const showing = (/** @type {() => Promise<(string | false)[]>} */ work) =>
    attempt(async () => {
      fill(status, t("games-file-working"));
      const sentences = await work().finally(() => fill(status));
      fill(
        status,
        sentences.map((words) => words && el("p", {}, words)),
      );
    }, problem);

  file.onchange = showing(async () => {
    const chosen = file.files?.[0];
    file.value = "";
    return chosen ? load(chosen) : [];
  });

  showPage(
    root,
    el(
      "div",
      { class: "page narrow" },
      el("h1", {}, t("games-file-title")),
      el("p", {}, device ? t("games-file-about") : t("games-file-about-server")),
      button(t("games-file-load"), () => file.click(), { icon: "plus" }),
      file,
      actionBar(
        problem,
        status,
        button(t("games-file-save"), showing(save), { look: "primary", icon: "download" }),
      ),
      button(t("history-title"), "#/history", { look: "quiet" }),
      button(t("page-home"), "#/", { look: "quiet" }),
    ),
  );
}

async function save() {
  // What is here is worth saving even if the server has gone.
  await collectAll().catch(() => {});
  const history = await historyToSave().catch(unlessStorageIsOff);
  const held = device?.held().length;
  if (!held && !history?.people.length) return [t("games-file-none")];
  const games = held
    ? await ask("POST /api/device/save", { held: device.held() })
    : JSON.stringify({ format: FORMAT, version: VERSION, games: [] });
  // Joined as text, since parsing the games would round their seeds.
  const parts = history
    ? [games.slice(0, -1), ',"history":', JSON.stringify(history), "}"]
    : [games];
  const content = new Blob(parts, { type: "application/json" });
  if (content.size > LARGEST_MB * 1e6)
    throw new Error(t("games-file-error-too-many", { megabytes: LARGEST_MB }));
  const name = `redpeg-games-${new Date().toISOString().slice(0, 10)}.json`;
  download(name, content);
  return [t("games-file-saved", { file: name }), !history && t("history-storage-off")];
}

/** Where the browser keeps nothing, the site's games are in memory, and a file is their only way out.
 * @param {unknown} error */
function unlessStorageIsOff(error) {
  if (!(device && error instanceof HistoryError)) throw error;
  return null;
}

/** All is checked before anything is written. @param {File} chosen */
async function load(chosen) {
  if (chosen.size > LARGEST_MB * 1e6)
    throw new Error(t("games-file-error-too-large", { megabytes: LARGEST_MB }));
  const text = await chosen.text().catch((cause) => {
    throw new Error(t("games-file-error-unreadable"), { cause });
  });
  const whole = parse(text);
  const history = whole.history === undefined ? null : checkedHistory(whole.history);
  await collectAll().catch(() => {});
  const before = new Set(savedGames("match").map(({ id }) => id));
  const counts = whole.games.length ? await loadGames(text) : undefined;
  const rounds = history ? await loadHistory(history).catch(unlessStorageIsOff) : 0;
  noteGames(savedGames("match").flatMap(({ id }) => (before.has(id) ? [] : [id])));
  await dropPlaceholder().catch(() => {});
  const { added = 0, updated = 0, copied = 0, unchanged = 0 } = counts ?? {};
  const sentences = [
    added > 0 && t("games-file-added", { count: added }),
    updated > 0 && t("games-file-updated", { count: updated }),
    copied > 0 && t("games-file-copied", { count: copied }),
    unchanged > 0 && t("games-file-unchanged", { count: unchanged }),
    rounds === null && t("history-storage-off"),
    Boolean(rounds) && t("games-file-history-added", { count: rounds ?? 0 }),
    rounds === 0 && Boolean(history?.people.length) && t("games-file-history-same"),
    !device && whole.games.length > 0 && t("games-file-site-only"),
  ];
  return sentences.some(Boolean) ? sentences : [t("games-file-empty")];
}

/** @param {string} text */
async function loadGames(text) {
  if (!device) return undefined;
  const { hold, counts } = await ask("POST /api/device/load", { text, held: device.held() });
  await device.hold(hold);
  return counts;
}

/** @param {string} text */
function parse(text) {
  let whole;
  try {
    whole = JSON.parse(text);
  } catch {
    whole = text.slice(0, 100).includes(`"${FORMAT}"`) && { format: FORMAT };
  }
  if (whole?.format !== FORMAT) throw new Error(t("games-file-error-wrong"));
  if (whole.version > VERSION) throw new Error(t("games-file-error-too-new"));
  if (whole.version !== VERSION || !Array.isArray(whole.games))
    throw new Error(t("games-file-error-damaged"));
  return whole;
}

/** On a new device, the file's first person takes the place of the one with no name and no past. */
async function dropPlaceholder() {
  const person = currentPerson();
  const heir = people().find(({ id }) => id !== person.id);
  const blank = !person.name && !Object.keys(valuesOf(person)).length;
  if (heir && blank && !(await talliesOf(person.id)).length) await joinPeople(person, heir);
}
