import assert from "node:assert/strict";
import { test } from "node:test";
import { berthsOf, fleetOf } from "../../src/redpeg/web/static/lib/board/squares.js";
import { writeStored } from "../../src/redpeg/web/static/lib/browser/storage.js";
import { takeDevice } from "../../src/redpeg/web/static/lib/players/device.js";
import { lastFleet, saveLastFleet } from "../../src/redpeg/web/static/play/placing/saved-fleets.js";
import { keepChoice, lastChoice } from "../../src/redpeg/web/static/play/setup/choice.js";

const rules = { rows: 3, columns: 3, ships: [{ name: "Tug", length: 2 }], touching: true };
const placer = { rules, mode: "friend" };
const fleet = { Tug: "A-1 A-2" };
const options = {
  presets: [{ name: "classic", rules }, { name: "quick" }],
  opponents: [{ name: "cadet" }, { name: "admiral" }],
};
const choice = { rules: "quick", bot: "admiral", first: "me", bonus: [2, 0] };

function choose(chosen, other) {
  const people = [chosen, other].sort().map((id) => ({ id, name: id, lessons: [] }));
  takeDevice({ chosen, people });
}

test("a last fleet is offered only to the person who hid it", () => {
  choose("mia", "leo");
  saveLastFleet(placer, berthsOf(fleet));
  choose("leo", "mia");
  assert.equal(lastFleet(placer), null);
  choose("mia", "leo");
  assert.deepEqual(fleetOf(lastFleet(placer)), fleet);
});

test("the last fleet of release 1.0.0 is offered only to the device's first person", () => {
  writeStored("fleet.3x3.true.Tug2", fleet);
  choose("ana", "bo");
  assert.deepEqual(fleetOf(lastFleet(placer)), fleet);
  choose("bo", "ana");
  assert.equal(lastFleet(placer), null);
});

test("one person's choice of game is not another's, nor their own at the table", () => {
  choose("mia", "leo");
  keepChoice(choice);
  assert.deepEqual(lastChoice(options), choice);
  assert.equal(lastChoice(options, "aloud-choice").rules, "classic");
  choose("leo", "mia");
  assert.equal(lastChoice(options).bot, "cadet");
});
