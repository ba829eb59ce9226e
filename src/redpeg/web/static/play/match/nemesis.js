/** What Nemesis says that it has noticed, and telling it to forget. */

import { t } from "../../lib/messages/messages.js";
import { forget, gamesRemembered, memoryFor } from "../../lib/players/nemesis.js";
import { currentPerson, personOfGame } from "../../lib/players/people.js";
import { ask } from "../../lib/service/service.js";
import { button } from "../../lib/ui/controls.js";
import { confirmed } from "../../lib/ui/dialog.js";
import { el, fill, unbroken } from "../../lib/ui/dom.js";

/** @import { Rules, View } from "../../lib/service/types.js" */
/** @import { Person } from "../../lib/players/people.js" */
/** @import { PastGame } from "../../lib/players/nemesis.js" */

/** The card under a result. @type {(view: View, signal: AbortSignal) => HTMLElement} */
export function noticedCard({ id, rules }, signal) {
  const person = personOfGame(id);
  const words = el("div", { role: "status" });
  const forgetting = forgetButton(person, () => show());
  let shown = "";
  async function show() {
    const games = memoryFor(rules, person);
    const asked = JSON.stringify(games);
    forgetting.hidden = !gamesRemembered(person);
    if (asked === shown) return;
    shown = asked;
    const studied = t("nemesis-studied", { count: games.length });
    fill(words, el("p", {}, el("strong", {}, studied)));
    const found = games.length ? await noticed(rules, games) : [];
    if (asked === shown) words.append(...found.map((sentence) => el("p", {}, unbroken(sentence))));
  }
  addEventListener("storage", show, { signal });
  show();
  return el("section", { class: "card noticed" }, words, forgetting);
}

/** @type {(rules: Rules, games: PastGame[]) => Promise<string[]>} */
async function noticed(rules, games) {
  const sides = games.map(({ ships, searched }) => ({
    fleet: Object.fromEntries(rules.ships.map(({ name }, i) => [name, ships[i]])),
    shots: searched.map((square) => ({ square })),
  }));
  try {
    const { hiding, searching, too_few } = await ask("POST /api/habits", { rules, games: sides });
    const found = [hiding, searching].filter((sentence) => sentence !== null);
    return found.length ? found : [too_few ? t("nemesis-too-few") : t("nemesis-no-habit")];
  } catch (error) {
    return [/** @type {Error} */ (error).message];
  }
}

/** The line under the opponents, while Nemesis is chosen. */
export function memoryLine() {
  const person = currentPerson();
  const words = el("p", { role: "status" });
  const forgetting = forgetButton(person, show);
  function show() {
    const count = gamesRemembered(person);
    fill(words, t("nemesis-remembers", { count }));
    forgetting.hidden = !count;
  }
  show();
  return el("div", { class: "row memory-line" }, words, forgetting);
}

/** @type {(person: Person, onForgotten: () => void) => HTMLElement} */
function forgetButton(person, onForgotten) {
  const question = {
    title: t("nemesis-forget-title"),
    detail: t("nemesis-forget-detail"),
    yes: t("nemesis-forget-yes"),
    no: t("nemesis-forget-no"),
  };
  const confirm = async () => {
    if (!(await confirmed(question))) return;
    forget(person);
    onForgotten();
  };
  return button(t("nemesis-forget"), confirm, { look: "quiet" });
}
