/** The form for house rules. It says what is wrong with a field, and the service judges the whole. */

import { shipArt } from "../../lib/board/ship-art.js";
import { shipName, t } from "../../lib/messages/messages.js";
import { storedShipName } from "../../lib/messages/names.js";
import { ask } from "../../lib/service/service.js";
import { messageOf } from "../../lib/ui/announce.js";
import {
  button,
  fieldError,
  iconButton,
  radioGroup,
  stepper,
  toggle,
} from "../../lib/ui/controls.js";
import { el, fill } from "../../lib/ui/dom.js";
import { lengthFault, sameName, tidyName } from "../../lib/ui/typed-names.js";

/** @import { Rules, Ship } from "../../lib/service/types.js" */

/** @type {Rules["announce"][]} */
const ANNOUNCE = ["ship", "sunk", "unnamed", "none"];
const SIDES = { least: 2, most: 26 };
const SALVO_SHOTS = { least: 2, most: 10 };
const USUAL_SALVO = 3;
const MOST_SHIPS = 20;
const PAUSE_MS = 250;

/** @typedef {{ element: HTMLElement, check: () => void }} Part `check` shows or clears its errors. */
/** @typedef {(change?: Partial<Rules>) => void} SetRules */

/** @type {(value: number, range: typeof SIDES) => string | false} */
const rangeFault = (value, range) =>
  (value < range.least || value > range.most) && t("house-range", range);

/**
 * @param {Rules} start
 * @param {(rules: Rules) => unknown} onChange
 */
export function houseRulesForm(start, onChange) {
  const rules = structuredClone(start);
  const fault = el("p", { class: "problem" });
  let asking = 0;

  /** @type {SetRules} */
  function set(change) {
    onChange(Object.assign(rules, change));
    check();
  }

  /** The service is asked once the player pauses, and only its newest answer is shown. */
  function check() {
    for (const part of [...sides, ships, salvo, answers]) part.check();
    clearTimeout(asking);
    const mine = setTimeout(async () => {
      const asks = !element.querySelector("input:invalid");
      const words = asks && (await ask("POST /api/rules", { rules }).then(() => "", messageOf));
      if (mine === asking) fill(fault, words);
    }, PAUSE_MS);
    asking = mine;
  }

  const sides = [
    sideField(t("house-rows"), "rows", rules, set),
    sideField(t("house-columns"), "columns", rules, set),
  ];
  const [ships, salvo, answers] = [shipsForm, salvoForm, answersForm].map((it) => it(rules, set));
  const element = el(
    "div",
    { class: "house-rules card stack" },
    el("div", { class: "house-sides" }, sides[0].element, sides[1].element),
    ships.element,
    touchingForm(rules, set),
    salvo.element,
    toggle(t("house-extra-shot"), "", rules.extra_shot_on_hit, (extra_shot_on_hit) =>
      set({ extra_shot_on_hit }),
    ),
    answers.element,
    el("div", { class: "house-fault", role: "status" }, fault),
  );
  check();
  return element;
}

/** @type {(label: string, key: "rows" | "columns", rules: Rules, set: SetRules) => Part} */
function sideField(label, key, rules, set) {
  const field = stepper(label, { value: rules[key], ...SIDES }, (n) => set({ [key]: n }));
  const error = fieldError(field.input);
  return {
    element: el("div", { class: "field" }, label, field.element, error.element),
    check: () => error.show(rangeFault(rules[key], SIDES)),
  };
}

/** @type {(rules: Rules, set: SetRules) => HTMLElement} */
function touchingForm(rules, set) {
  return radioGroup({
    legend: t("house-touching"),
    look: "segments",
    options: [
      { value: "yes", title: t("house-touching-yes") },
      { value: "corners", title: t("house-touching-corners") },
      { value: "no", title: t("house-touching-no") },
    ],
    value: rules.touching ? "yes" : rules.corners ? "corners" : "no",
    onChange: (how) => set({ touching: how === "yes", corners: how === "corners" || undefined }),
  });
}

/** @type {(rules: Rules, set: SetRules) => Part} */
function salvoForm(rules, set) {
  const isFixed = () => typeof rules.salvo_shots === "number";
  let shots = isFixed() ? Number(rules.salvo_shots) : USUAL_SALVO;
  const count = stepper(t("house-salvo-shots"), { value: shots, ...SALVO_SHOTS }, (typed) => {
    shots = typed;
    set({ salvo_shots: shots });
  });
  const error = fieldError(count.input);
  const field = el("div", { class: "field" }, t("house-salvo-shots"), count.element, error.element);
  const turns = radioGroup({
    legend: t("house-turn"),
    look: "cards",
    options: [
      { value: "one", title: t("rules-one-shot") },
      { value: "afloat", title: t("house-salvo-afloat") },
      { value: "fixed", title: t("house-salvo-fixed") },
    ],
    value: isFixed() ? "fixed" : rules.salvo ? "afloat" : "one",
    onChange: (how) =>
      set({ salvo: how !== "one", salvo_shots: how === "fixed" ? shots : undefined }),
  });
  function check() {
    field.hidden = !isFixed();
    error.show(isFixed() && rangeFault(shots, SALVO_SHOTS));
  }
  return { element: el("div", { class: "stack" }, turns, field), check };
}

/** @type {(rules: Rules, set: SetRules) => Part} */
function answersForm(rules, set) {
  const element = radioGroup({
    legend: t("house-announce"),
    look: "cards",
    options: ANNOUNCE.map((value) => ({ value, title: t("rules-announce", { announce: value }) })),
    value: rules.announce,
    onChange: (announce) => set({ announce }),
  });
  const error = fieldError(element.querySelectorAll("input")[ANNOUNCE.indexOf("none")]);
  element.append(error.element);
  const check = () => error.show(rules.salvo && rules.announce === "none" && t("house-salvo-told"));
  return { element, check };
}

/** @type {(rules: Rules, set: SetRules) => Part} */
function shipsForm(rules, set) {
  const { ships } = rules;
  const list = el("ul", { class: "plain-list stack" });
  const add = button(t("house-add-ship"), addShip, { icon: "plus" });
  /** @type {Part[]} */
  let rows = [];

  function addShip() {
    ships.push(newShip(ships));
    redraw();
    list.lastElementChild?.querySelector("input")?.focus();
    changed();
  }

  /** @param {number} i */
  function removeShip(i) {
    ships.splice(i, 1);
    redraw();
    add.focus({ preventScroll: true });
    changed();
  }

  /** The page hears of it as of any other change to a form. */
  function changed() {
    set();
    list.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @type {(ship: Ship, i: number) => Part} */
  function shipRow(ship, i) {
    const [number, art] = [i + 1, el("div", { class: "house-ship-art" })];
    const drawArt = () =>
      fill(art, shipArt({ ...ship, length: Math.min(ship.length, SIDES.most) || 1 }));
    /** @param {Partial<Ship>} change */
    const setShip = (change) => {
      Object.assign(ship, change);
      drawArt();
      set();
    };
    const label = t("house-ship-name", { number });
    const name = el("input", { class: "input", value: shipName(ship.name), "aria-label": label });
    name.addEventListener("input", () => setShip({ name: storedShipName(name.value) }));
    const range = { value: ship.length, least: 1, most: SIDES.most };
    const size = stepper(t("house-ship-length", { number }), range, (length) =>
      setShip({ length }),
    );
    const remove = iconButton("close", t("house-remove-ship", { number }), () => removeShip(i));
    remove.hidden = ships.length === 1;
    const [nameError, sizeError] = [name, size.input].map(fieldError);
    const parts = [art, name, size.element, remove, nameError.element, sizeError.element];

    function check() {
      const taken = ships
        .slice(0, i)
        .some(
          (other) =>
            sameName(other.name, ship.name) || sameName(shipName(other.name), shipName(ship.name)),
        );
      const fault = lengthFault(ship.name) || (taken && t("house-name-taken"));
      nameError.show(tidyName(ship.name) ? fault : t("house-name-blank"));
      // A side that is still being typed is no reason to blame every ship.
      const sides = [rules.rows, rules.columns];
      const most = sides.some((side) => rangeFault(side, SIDES)) ? SIDES.most : Math.max(...sides);
      sizeError.show((ship.length < 1 || ship.length > most) && t("house-ship-range", { most }));
    }

    drawArt();
    return { element: el("li", { class: "house-ship" }, parts), check };
  }

  function redraw() {
    rows = ships.map(shipRow);
    fill(list, ...rows.map(({ element }) => element));
    add.hidden = ships.length >= MOST_SHIPS;
  }

  function check() {
    for (const row of rows) row.check();
  }

  redraw();
  const title = el("strong", {}, t("house-ships"));
  return { element: el("div", { class: "stack" }, title, list, el("div", {}, add)), check };
}

/** A ship to add to a fleet, with a name that none of them has. @param {Ship[]} ships */
export function newShip(ships) {
  for (let number = ships.length + 1; ; number += 1) {
    const name = `Ship ${number}`;
    if (!ships.some((ship) => sameName(ship.name, name))) return { name, length: 2 };
  }
}
