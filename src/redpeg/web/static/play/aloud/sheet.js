/** The printable sheet. Its grids are lines, which print where backgrounds do not. */

import { shipArt } from "../../lib/board/ship-art.js";
import { rowLetter } from "../../lib/board/squares.js";
import { fileUrl } from "../../lib/config.js";
import {
  loadAllMessages,
  loadFirstMessages,
  shipName,
  squareName,
  t,
  useLetters,
} from "../../lib/messages/messages.js";
import { gameOptions } from "../../lib/service/service.js";
import { messageOf } from "../../lib/ui/announce.js";
import { button, radioGroup } from "../../lib/ui/controls.js";
import { el, fill, setTitle, svg, unbroken } from "../../lib/ui/dom.js";
import { lettersPicker } from "../setup/letters-picker.js";

/** @import { Options, Rules } from "../../lib/service/types.js" */
/** @import { Child } from "../../lib/ui/dom.js" */

const MARGIN = 0.7;

/** @type {(rules: Rules, grid: string) => Node} */
function ruledGrid({ rows, columns }, grid) {
  const upTo = (/** @type {number} */ length) => Array.from({ length }, (_, i) => i);
  const lines = [
    ...upTo(rows).map((row) => `M0 ${row}h${columns}`),
    ...upTo(columns).map((column) => `M${column} 0v${rows}`),
  ];
  const viewBox = `${-MARGIN} ${-MARGIN} ${columns + MARGIN + 0.05} ${rows + MARGIN + 0.05}`;
  const [edge, dy] = [-MARGIN / 2, "0.36em"];
  return svg(
    "svg",
    {
      class: "ruled",
      viewBox,
      role: "img",
      "aria-label": t("sheet-grid-label", { grid, rows, columns }),
    },
    svg("path", { d: lines.join("") }),
    svg("rect", { width: columns, height: rows, rx: 0.06 }),
    upTo(rows).map((row) => svg("text", { x: edge, y: row + 0.5, dy }, squareName(rowLetter(row)))),
    upTo(columns).map((column) => svg("text", { x: column + 0.5, y: edge, dy }, column + 1)),
  );
}

/** Where names are never called, the ships go without them. @param {Rules} rules */
function fleet({ ships, announce }) {
  const named = announce === "ship";
  const items = ships.map((ship) =>
    el(
      "li",
      { "--length": ship.length },
      shipArt(ship),
      named
        ? [shipName(ship.name), el("b", {}, ship.length)]
        : el("span", { class: "unseen" }, shipName(ship.name)),
    ),
  );
  return el("ul", { class: `plain-list sheet-fleet ${named ? "" : "unnamed"}` }, items);
}

/** @type {(title: string, note: string) => Node} */
const heading = (title, note) => el("h2", {}, title, " ", el("small", {}, note));

/** @type {(rules: Rules, title: string, note: string) => Node} */
const gridSection = (rules, title, note) =>
  el("section", { class: "sheet-grid" }, heading(title, note), ruledGrid(rules, title));

/** @param {Rules} rules */
function howToPlay({ ships, announce, touching, extra_shot_on_hit }) {
  const [count, named] = [ships.length, announce === "ship"];
  /** @type {(name: string, words: string) => Child[]} */
  const rule = (name, words) => [
    el("b", {}, t(`sheet-rule-${name}-title`)),
    " ",
    ...unbroken(words),
  ];
  const steps = [
    rule(
      "hide",
      touching ? t("sheet-rule-hide", { count }) : t("sheet-rule-hide-apart", { count }),
    ),
    rule("call", extra_shot_on_hit ? t("sheet-rule-call-again") : t("sheet-rule-call")),
    rule("answer", named ? t("sheet-rule-answer") : t("sheet-rule-answer-unnamed")),
    rule("mark", named ? t("sheet-rule-mark") : t("sheet-rule-mark-unnamed")),
    !touching && rule("water", t("sheet-rule-water")),
    rule("win", t("sheet-rule-win", { count })),
  ];
  const salvos = [
    rule("salvo", t("sheet-rule-salvo")),
    rule("hard-salvo", t("sheet-rule-hard-salvo")),
  ];
  return el(
    "section",
    { class: "sheet-rules" },
    el("h2", {}, t("how-to-title")),
    el(
      "ol",
      {},
      steps.map((step) => step && el("li", {}, step)),
    ),
    named && salvos.map((words) => el("p", {}, words)),
  );
}

/** @param {Options["presets"][number]} preset */
function sheet({ title, rules }) {
  const logo = el("img", { src: fileUrl("art/peg.svg"), alt: "" });
  const note = t("sheet-their-fleet-note", { announce: rules.announce });
  return el(
    "main",
    { class: "sheet" },
    el(
      "div",
      { class: "sheet-head" },
      el("h1", {}, logo, "Redpeg", " ", el("small", {}, title)),
      el("p", { class: "blank" }, t("setup-name")),
      el("p", { class: "blank" }, t("sheet-against")),
    ),
    gridSection(rules, t("board-target"), t("sheet-target-grid-note")),
    gridSection(rules, t("board-ocean"), t("sheet-ocean-grid-note")),
    el(
      "div",
      { class: "sheet-side" },
      el("section", {}, heading(t("sheet-their-fleet"), note), fleet(rules)),
      howToPlay(rules),
      el("section", {}, heading(t("sheet-your-fleet"), t("sheet-your-fleet-note")), fleet(rules)),
    ),
  );
}

/**
 * A sheet for each preset but the salvos, which Classic's explains.
 * @param {Options} options
 * @param {Element} printButton
 */
function sheets({ presets }, printButton) {
  const games = presets.filter(({ rules }) => !rules.salvo);
  const named = (/** @type {string} */ name) => games.find((it) => it.name === name) ?? games[0];
  let game = named(location.hash.slice(1));
  let lettered = false;
  const letters = lettersPicker(t("sheet-letters"), (code) => {
    useLetters(code);
    lettered = true;
    draw();
  });
  /** @type {Element} */
  let shown = el(
    "main",
    { class: "sheet-tools" },
    el("p", { class: "note" }, t("setup-letters-missing")),
  );
  function draw() {
    const waiting = Boolean(letters.element) && !lettered;
    printButton.toggleAttribute("disabled", waiting);
    if (waiting) return;
    const before = shown;
    shown = sheet(game);
    before.replaceWith(shown);
  }
  draw();
  const picker = radioGroup({
    legend: t("sheet-game"),
    look: "segments",
    options: games.map(({ name, title }) => ({ value: name, title })),
    value: game.name,
    onChange(name) {
      game = named(name);
      draw();
      history.replaceState(null, "", `#${name}`);
    },
  });
  return [el("aside", { class: "sheet-tools stack" }, letters.element, picker), shown];
}

async function start() {
  await loadFirstMessages();
  await loadAllMessages();
  setTitle(t("sheet-title"));
  const printButton = button(t("sheet-print"), () => print(), { look: "primary" });
  const toolbar = el(
    "header",
    { class: "sheet-tools row" },
    button(t("sheet-back"), "./#/table", { look: "quiet" }),
    el("p", { class: "soft small" }, t("sheet-about")),
    printButton,
  );
  const content = await gameOptions().then(
    (options) => sheets(options, printButton),
    (error) => el("main", { class: "problem" }, messageOf(error)),
  );
  fill(document.body, toolbar, content);
}

start();
