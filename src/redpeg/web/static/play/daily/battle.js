/** Firing at a daily fleet. */

import { AimControls } from "../../lib/board/aim-controls.js";
import { fireWords } from "../../lib/board/fire-controls.js";
import { callOf } from "../../lib/board/words.js";
import { t } from "../../lib/messages/messages.js";
import { announce } from "../../lib/ui/announce.js";
import { el, unbroken } from "../../lib/ui/dom.js";
import { actionBar, screenful } from "../../lib/ui/layout.js";
import { play } from "../../lib/ui/sound.js";
import { dayInWords } from "./days.js";
import {
  dailyBoard,
  earlierDays,
  otherFleets,
  parWords,
  playerWords,
  refill,
  streakWords,
} from "./parts.js";
import { isOnTime } from "./tries.js";

/** @param {import("./game.js").DailyGame} game */
export function battleStage(game) {
  const { grid, list, draw } = dailyBoard(game);
  const fire = new AimControls(grid, fireWords(), (square) => game.fire(square));
  const [date, tally] = [el("p", { class: "soft" }), el("p", { class: "daily-tally" })];
  const [call, notes] = [el("div"), el("div", { class: "stack" })];
  const element = el(
    "div",
    { class: "battle daily" },
    screenful({
      head: el(
        "div",
        { class: "status" },
        el("div", {}, el("h1", {}, t("daily-title")), date),
        tally,
      ),
      board: el("div", { class: "first" }, grid.element),
      under: el("div", { class: "first-list" }, list),
      bar: actionBar(el("div", { class: "firing" }, call, fire.button)),
    }),
    el("div", { class: "daily-more stack" }, notes, fire.form, earlierDays()),
  );

  /** @param {boolean} [fired] Whether the latest shot is news. */
  function update(fired) {
    const { day, kept, view } = game;
    const last = view.fired.at(-1);
    const late = !isOnTime(kept) && t("daily-late");
    draw();
    grid.mark("latest", last?.square ?? null);
    fire.hold(view.enemy_fleet ? t("result-game-over") : "");
    refill(date, dayInWords(day));
    const shots = el("b", {}, t("daily-shots", { count: view.fired.length }));
    refill(tally, shots, " ", last ? parWords(game) : streakWords());
    const opening = [playerWords(), late || t("daily-goal")].filter(Boolean).join(" ");
    call.className = `call ${last?.result ?? ""}`;
    refill(call, el("p", {}, last ? unbroken(callOf(last)) : opening));
    const about = [last && playerWords(), t("daily-about"), last && late];
    refill(
      notes,
      otherFleets(day),
      el("p", { class: "soft small" }, about.filter(Boolean).join(" ")),
    );
    if (!(fired && last)) return;
    announce(callOf(last));
    grid.splash(last);
    play(last.result);
  }

  return { element, update };
}
