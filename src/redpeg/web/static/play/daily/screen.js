/** The daily fleet: today's, or that of the day in the address. */

import { t } from "../../lib/messages/messages.js";
import { currentPerson } from "../../lib/players/device.js";
import { noGame, ServiceError } from "../../lib/service/error.js";
import { attempt, toast } from "../../lib/ui/announce.js";
import { button } from "../../lib/ui/controls.js";
import { el, showPage } from "../../lib/ui/dom.js";
import { emblem } from "../../lib/ui/error-page.js";
import { battleStage } from "./battle.js";
import { isDay, today } from "./days.js";
import { DailyGame } from "./game.js";
import { resultStage } from "./result.js";

/** @import { Screen } from "../../lib/ui/screen.js" */

const LAST_SHOT_MS = 1300;

/** @param {Screen} screen */
export default async function daily({ root, params: [named], signal }) {
  if (named && !isDay(named)) throw noGame(t("page-not-found"));
  const person = await currentPerson();
  let game = new DailyGame(person.id, named ?? today(), !named, signal);
  try {
    await game.refresh();
  } catch (error) {
    if (!(error instanceof ServiceError && error.code === "not_started")) throw error;
    return showPage(root, tooEarly());
  }
  // A reload after midnight returns to the try that this window was in the middle of.
  const begun = !named && game.view.days.find((it) => !it.done && it.day === history.state?.day);
  if (begun && begun.day !== game.day) {
    game = new DailyGame(person.id, begun.day, false, signal);
    await game.refresh();
  }
  if (signal.aborted) return;
  /** @type {ReturnType<typeof battleStage>} */
  let stage;
  /** @type {typeof battleStage | undefined} */
  let shown;
  let lingering = false;

  /** @param {boolean} [fired] */
  function draw(fired) {
    if (signal.aborted) return;
    if (history.state?.day !== game.day)
      history.replaceState({ ...history.state, day: game.day }, "");
    if (fired && game.view.enemy_fleet) {
      lingering = true;
      setTimeout(() => {
        lingering = false;
        draw();
      }, LAST_SHOT_MS);
    }
    const wanted = game.view.enemy_fleet && !lingering ? resultStage : battleStage;
    if (wanted === shown) return stage.update(fired);
    [shown, stage] = [wanted, wanted(game)];
    stage.update();
    showPage(root, stage.element);
  }

  game.onChange = draw;
  game.onDelay = ({ message }) => toast(message);
  draw();
  const refresh = attempt(() => game.refresh());
  addEventListener("focus", () => refresh(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
}

const tooEarly = () =>
  el(
    "div",
    { class: "page narrow centred" },
    emblem(),
    el("h1", {}, t("daily-title")),
    el("p", {}, t("daily-error-early")),
    button(t("daily-today"), "#/daily", { look: "primary" }),
  );
