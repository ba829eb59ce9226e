/** Placing the fleet. It starts shuffled, so one tap on Ready is enough. */

import { Grid } from "../../lib/board/grid.js";
import { shipArt } from "../../lib/board/ship-art.js";
import { berthsOf, endsOf } from "../../lib/board/squares.js";
import { fileUrl, site } from "../../lib/config.js";
import { shipName, t } from "../../lib/messages/messages.js";
import { playerName } from "../../lib/messages/names.js";
import { retry } from "../../lib/service/retry.js";
import { ask, transport } from "../../lib/service/service.js";
import { announce, attempt, toast } from "../../lib/ui/announce.js";
import { button } from "../../lib/ui/controls.js";
import { el, fill } from "../../lib/ui/dom.js";
import { icon } from "../../lib/ui/icons.js";
import { actionBar, screenful } from "../../lib/ui/layout.js";
import { play } from "../../lib/ui/sound.js";
import { allowDragging, allowKeys } from "./drag-and-keys.js";
import { FleetEditor, whereIs } from "./fleet-editor.js";
import { lastFleet, saveDraft, savedDraft, saveLastFleet } from "./saved-fleets.js";

/** @import { Berth } from "../../lib/board/squares.js" */
/** @import { Fleet, View } from "../../lib/service/types.js" */

/** @typedef {Pick<View, "id" | "round" | "seat" | "rules" | "mode" | "names">} Placer Who places. */

/**
 * @param {Placer} view
 * @param {object} how
 * @param {AbortSignal} how.signal
 * @param {(berths: Berth[]) => Promise<void>} how.onReady
 * @param {Node} [how.aside] Shown beside the heading.
 * @param {string} [how.preset] Lets Shuffle work before the service has loaded.
 */
export function fleetPlacer(view, { signal, onReady, aside, preset }) {
  const { rules } = view;
  const grid = new Grid(rules, { label: t("board-ocean"), kind: "ocean" });
  const editor = new FleetEditor(rules, draw);
  const status = el("p", { class: "placing-status" });
  const last = lastFleet(view);

  async function shuffle() {
    const early = preset && site && !transport.loading.ready && (await shuffledAhead(preset));
    const fleet = early || (await retry(() => ask("POST /api/fleets", { rules }), signal)).fleet;
    if (!signal.aborted && !grid.element.inert) editor.setFleet(berthsOf(fleet));
  }

  async function confirm() {
    await firstFleet;
    if (editor.fault) return toast(editor.fault);
    const { berths } = editor;
    // The fleet that was confirmed is the one on the screen, however long the wait.
    freeze(true);
    await onReady(berths).finally(() => freeze(false));
    saveLastFleet(view, berths);
  }

  /** @param {boolean} frozen */
  function freeze(frozen) {
    if (frozen) editor.select(null);
    for (const part of [grid.element, tools, roster]) part.inert = frozen;
    ready.setAttribute("aria-disabled", String(frozen));
    fill(status, icon("check"), frozen ? t("placing-confirmed") : advice(editor));
  }

  const ready = button(t("placing-ready"), attempt(confirm), {
    look: "primary big",
    icon: "check",
  });
  const shipButtons = rules.ships.map((ship) => {
    const pick = () => {
      editor.select(editor.selected === ship.name ? null : ship.name);
      if (!editor.ship) return;
      const [square] = endsOf(editor.ship);
      grid.moveCursor(square);
      grid.reveal(square);
    };
    const look = { class: "ship-button", type: "button", "--length": ship.length, onclick: pick };
    return el("button", look, shipArt(ship), el("span", {}, shipName(ship.name)));
  });

  let said = "";

  function draw() {
    const fault = editor.refusal || editor.fault;
    const ships = editor.berths.map((berth) => ({
      ...berth,
      look: `${berth.name === editor.selected ? "held" : ""} ${editor.faultOf(berth) ? "clashing" : ""}`,
    }));
    grid.set({ ships, marks: { end: editor.ends, aim: editor.anchor } });
    for (const [i, { name }] of rules.ships.entries()) {
      shipButtons[i].setAttribute("aria-pressed", String(name === editor.selected));
    }
    ready.setAttribute("aria-disabled", String(Boolean(editor.fault)));
    status.classList.toggle("wrong", Boolean(fault));
    fill(status, icon(fault ? "close" : "check"), fault || advice(editor));
    const words = `${editor.ship ? whereIs(editor.ship) : editor.berths.map(whereIs).join(" ")} ${fault}`;
    if (words === said) return;
    if (said) play("click");
    said = words;
    announce(words);
    saveDraft(view, editor.berths);
  }

  const tools = el(
    "div",
    { class: "placing-tools" },
    button(t("placing-shuffle"), attempt(shuffle), { icon: "shuffle" }),
    button(t("placing-turn"), () => editor.turn(), { icon: "turn" }),
    last && button(t("placing-last-fleet"), () => editor.setFleet(last), { icon: "again" }),
  );
  const roster = el(
    "div",
    { class: "ship-buttons", role: "group", "aria-label": t("placing-your-ships") },
    shipButtons,
  );
  const title =
    view.mode === "shared"
      ? t("placing-title-named", { name: playerName(view.names.you) })
      : t("placing-title");
  const element = el(
    "div",
    { class: "placing" },
    screenful({
      head: el("div", { class: "placing-head" }, el("h1", {}, title), aside),
      board: grid.element,
      bar: actionBar(status, tools, ready),
    }),
    roster,
    el("p", { class: "keys soft small" }, t("placing-keys")),
  );

  // A big grid starts zoomed out, so that the whole fleet is in sight.
  grid.element.classList.add("whole");
  grid.onPick = (square, by) => {
    if (by !== "keyboard") editor.tap(square);
    else editor.select(editor.ship ? null : (editor.shipAt(square)?.name ?? null));
  };
  allowDragging(grid, editor, signal);
  allowKeys(element, grid, editor);
  const saved = savedDraft(view);
  const firstFleet = saved ? editor.setFleet(saved) : attempt(shuffle)();
  return element;
}

/** The fleets not yet dealt, by preset. @type {Map<string, Fleet[]>} */
const pools = new Map();

/** One of the fleets that the site's build shuffled, if they can be had. @param {string} preset */
async function shuffledAhead(preset) {
  if (!pools.get(preset)?.length) {
    const fetched = fetch(fileUrl(`fleets/${preset}.json`)).then((response) => response.json());
    pools.set(preset, await fetched.catch(() => []));
  }
  const pool = pools.get(preset) ?? [];
  return pool.splice(Math.floor(Math.random() * pool.length), 1).at(0);
}

/** @param {FleetEditor} editor */
function advice({ ship, anchor, ends }) {
  if (anchor && (!ship || ends.length)) return t("placing-other-end");
  if (ship) return t("placing-ship-selected", { ship: ship.name });
  return t("placing-all-set");
}
