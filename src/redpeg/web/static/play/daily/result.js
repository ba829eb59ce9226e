/** A daily fleet that is sunk: the score, the streak, and the lines to share. */

import { t } from "../../lib/messages/messages.js";
import { el } from "../../lib/ui/dom.js";
import { actionBar } from "../../lib/ui/layout.js";
import { copyButton } from "../../lib/ui/links.js";
import { dayInWords, today } from "./days.js";
import {
  addressOf,
  dailyBoard,
  earlierDays,
  otherFleets,
  parWords,
  playerWords,
  refill,
  streakWords,
} from "./parts.js";

const THIS_DEVICE = ["localhost", "127.0.0.1", "[::1]"];

/** @param {import("./game.js").DailyGame} game */
export function resultStage(game) {
  const { grid, list, draw } = dailyBoard(game);
  const [heading, date, lines] = [el("h1"), el("p"), el("div", { role: "status" })];
  const verdict = el("div", { class: "verdict" }, el("div", {}, date, heading, lines));
  const text = el("textarea", { class: "input", readonly: true, rows: 5 });
  const links = el("div", { class: "stack" });
  const element = el(
    "div",
    { class: "page narrow daily-result" },
    verdict,
    el("label", { class: "field" }, t("daily-share"), text),
    links,
    el("div", {}, grid.element, list),
    earlierDays(game),
    actionBar(copyButton(text, t("daily-share-copy"), "primary")),
  );

  function update() {
    const { day, view } = game;
    const count = view.fired.length;
    draw();
    verdict.classList.toggle("cheer", count <= (view.par ?? 0));
    refill(date, dayInWords(day));
    refill(heading, t("daily-sunk", { count }));
    const said = [
      view.par ? againstPar(count, view.par) : parWords(game),
      view.on_time ? streakWords(game) : t("daily-late"),
      day === today() && t("daily-tomorrow"),
      playerWords(game),
    ];
    refill(
      lines,
      said.map((words) => words && el("p", {}, words)),
    );
    refill(links, otherFleets(game));
    text.value = linesToShare(game);
  }

  return { element, update };
}

/** @type {(shots: number, par: number) => string} */
function againstPar(shots, par) {
  if (shots === par) return t("daily-at-par", { par });
  const count = Math.abs(shots - par);
  return shots < par ? t("daily-under-par", { count, par }) : t("daily-over-par", { count, par });
}

/**
 * Totals only. Even the order of hits and misses would help a friend who knows where the player starts.
 * @param {import("./game.js").DailyGame} game
 */
function linesToShare(game) {
  const { day, fired: shots, par, on_time } = game.view;
  const score = [t("daily-sunk", { count: shots.length }), par && t("daily-par", { par })];
  const run = on_time ? streakWords(game) : t("daily-share-late");
  const { hostname, origin, pathname } = location;
  return [
    t("daily-share-title", { day: dayInWords(day, "medium") }),
    score.filter(Boolean).join(" · "),
    run,
    !THIS_DEVICE.includes(hostname) && origin + pathname + addressOf(day),
  ]
    .filter(Boolean)
    .join("\n");
}
