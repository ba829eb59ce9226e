/** Firing at a daily fleet. */

import { AimControls } from "../../lib/board/aim-controls.js";
import { callOf } from "../../lib/board/words.js";
import { t } from "../../lib/messages/messages.js";
import { el, unbroken } from "../../lib/ui/dom.js";
import { actionBar } from "../../lib/ui/layout.js";
import { fireWords } from "../battle/fire-controls.js";
import { battleBoard, battleScreen } from "../battle/screen.js";
import {
  dayWords,
  earlierDays,
  lateWords,
  otherFleets,
  parWords,
  playerWords,
  refill,
  streakWords,
} from "./parts.js";

/** @param {import("./game.js").DailyGame} game */
export function battleStage(game) {
  const target = battleBoard(game.view.rules, "opponent", {
    kind: "target",
    look: "first",
    listLook: "first-list",
    label: t("board-target"),
    listLabel: t("daily-title"),
    titled: false,
  });
  const fire = new AimControls(target.grid, fireWords(), (square) => game.fire(square));
  const [date, tally] = [el("p", { class: "soft" }), el("p", { class: "daily-tally" })];
  const [call, notes] = [el("div"), el("div", { class: "stack" })];
  const { element, draw } = battleScreen({
    look: "battle daily",
    boards: { target },
    large: [target],
    head: (heading) => el("div", { class: "status" }, el("div", {}, heading, date), tally),
    bar: actionBar(el("div", { class: "firing" }, call, fire.button)),
    below: [el("div", { class: "daily-more stack" }, notes, fire.form, earlierDays(game))],
    tell: ({ report }) => callOf(report),
  });

  /** @param {boolean} [fired] Whether the latest shot is news, and not another window's. */
  function update(fired) {
    const { view } = game;
    const [last, late] = [view.fired.at(-1), lateWords(game)];
    draw({ view, heading: t("daily-title"), target: { latest: "shot" }, quiet: !fired });
    fire.hold(view.enemy_fleet ? t("result-game-over") : "");
    refill(date, dayWords(game));
    const shots = el("b", {}, t("daily-shots", { count: view.fired.length }));
    refill(tally, shots, " ", last ? parWords(game) : streakWords(game));
    const opening = [playerWords(game), late || t("daily-goal")].filter(Boolean).join(" ");
    call.className = `call ${last?.result ?? ""}`;
    refill(call, el("p", {}, last ? unbroken(callOf(last)) : opening));
    const about = [last && playerWords(game), t("daily-about"), last && late].filter(Boolean);
    refill(notes, otherFleets(game), el("p", { class: "soft small" }, about.join(" ")));
  }

  return { element, update };
}
