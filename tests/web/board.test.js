import assert from "node:assert/strict";
import { test } from "node:test";
import { initialsOf } from "../../src/redpeg/web/static/lib/board/initials.js";
import { EMPTY, labelOf, looksOf } from "../../src/redpeg/web/static/lib/board/looks.js";
import {
  latestTurn,
  shipsOnShow,
  shotsInOrder,
  shotsSince,
} from "../../src/redpeg/web/static/lib/board/shots.js";
import {
  berthsOf,
  fleetOf,
  positionOf,
  squareAt,
  squaresOf,
} from "../../src/redpeg/web/static/lib/board/squares.js";

const report = (square, result = "miss", ship = null) => ({ square, result, ship });

test("a square is a row's letter and a column's number", () => {
  assert.deepEqual(positionOf("B-10"), { row: 1, column: 9 });
  assert.equal(squareAt({ row: 25, column: 25 }), "Z-26");
});

test("a ship covers the squares between its ends, given in either order", () => {
  const berths = berthsOf({ Tug: "C-2 A-2", Cork: "J-10 J-10" });
  assert.deepEqual(berths.map(squaresOf), [["A-2", "B-2", "C-2"], ["J-10"]]);
  assert.deepEqual(fleetOf(berths), { Tug: "A-2 C-2", Cork: "J-10 J-10" });
});

test("no two ships share an initial", () => {
  const initials = (...names) => [...initialsOf(names.map((name) => ({ name }))).values()];
  assert.deepEqual(initials("Carrier", "Cruiser", "tug"), ["Ca", "#2", "T"]);
  assert.deepEqual(initials("Boat 1", "Boat 2"), ["B1", "B2"]);
});

test("a side's latest turn is its last unbroken run of shots", () => {
  const [a, b, c, d] = ["A-1", "B-1", "C-1", "D-1"].map((square) => report(square));
  const order = ["you", "opponent", "you", "you"];
  const shots = shotsInOrder({ order, fired: [a, c, d], received: [b] });
  assert.deepEqual(latestTurn(shots, "you"), [c, d]);
  assert.deepEqual(latestTurn(shots, "opponent"), [b]);
  assert.deepEqual(latestTurn(shots.slice(0, 1), "opponent"), []);
});

const tug = { name: "Tug", length: 2, hits: ["A-1", "A-2"], sunk_by: "A-2", ends: "A-1 A-2" };

const shownTug = {
  name: "Tug",
  length: 2,
  hits: tug.hits,
  ends: tug.ends,
  sunk: true,
  title: "Tug",
  water: [],
};

test("a ship is not sunk until the shot that sank it is on show", () => {
  const reports = [report("A-1", "hit"), report("A-2", "sunk")];
  assert.deepEqual(shipsOnShow([tug], reports, true), [shownTug]);
  assert.deepEqual(shipsOnShow([tug], reports.slice(0, 1), true), [
    { ...shownTug, hits: ["A-1"], sunk: false },
  ]);
});

test("a fleet that is not revealed shows only what was called by name", () => {
  const shown = (first, last) =>
    shipsOnShow([tug], [report("A-1", "hit", first), report("A-2", "sunk", last)], false);
  assert.deepEqual(shown("Tug", "Tug"), [shownTug]);
  assert.deepEqual(shown(null, "Tug"), [{ ...shownTug, hits: ["A-2"], ends: null }]);
  assert.deepEqual(shown(null, null), [{ ...shownTug, hits: [], sunk: false, ends: null }]);
});

test("a wreck is drawn with its water, and neither it nor its twin is named", () => {
  const unknown = { ...tug, hits: [], sunk_by: null, ends: null };
  const wreck = { named: false, ends: "A-1 A-2", water: ["A-3"] };
  const ships = [
    { ...unknown, wreck },
    { ...unknown, name: "Ferry" },
  ];
  const reports = [report("A-1", "hit"), report("A-2", "sunk")];
  const look = (shown) =>
    shipsOnShow(ships, shown, false).map(({ title, sunk, ends, water }) => [
      title,
      sunk,
      ends,
      water,
    ]);
  assert.deepEqual(look(reports), [
    ["Ship", true, "A-1 A-2", ["A-3"]],
    ["Ship", false, null, []],
  ]);
  assert.deepEqual(look(reports.slice(0, 1))[0], ["Tug", false, null, []]);
});

test("a shot is new even if a correction put it before an older one", () => {
  const shot = (side, square) => ({ side, report: { square } });
  const [first, second, theirs] = [shot("you", "A-1"), shot("you", "A-2"), shot("opponent", "B-1")];
  assert.deepEqual(shotsSince([first, second], [first, theirs, second]), [theirs]);
  assert.deepEqual(shotsSince([first, second], [first]), []);
});

test("heat leaves out pegged squares, and has figures only if it is reliable", () => {
  const pegs = [{ square: "A-1", result: "hit", ship: null }];
  const odds = { "A-1": 1, "A-2": 0.5, "A-3": 0.25 };
  const [sure, rough] = [true, false].map((reliable) =>
    looksOf({ ...EMPTY, pegs, heat: { odds, reliable } }),
  );
  assert.deepEqual(
    [...sure.values()].map(({ heat }) => heat),
    [undefined, 1, 0.25],
  );
  assert.match(labelOf("A-3", sure.get("A-3")), /25/);
  assert.equal(labelOf("A-3", rough.get("A-3")), "A-3");
});
