import assert from "node:assert/strict";
import { test } from "node:test";
import { berthsOf, fleetOf } from "../../src/redpeg/web/static/lib/board/squares.js";
import { t } from "../../src/redpeg/web/static/lib/messages/messages.js";
import { FleetEditor } from "../../src/redpeg/web/static/play/placing/fleet-editor.js";

function editing(fleet, rules = {}) {
  const editor = new FleetEditor({ rows: 5, columns: 5, touching: true, ...rules }, () => {});
  editor.setFleet(berthsOf(fleet));
  return editor;
}

function afterTaps(fleet, ...squares) {
  const editor = editing(fleet);
  for (const square of squares) editor.tap(square);
  return fleetOf(editor.berths);
}

test("a ship turns about the square that is tapped", () => {
  assert.equal(afterTaps({ Tug: "C-1 C-3" }, "C-2", "C-2").Tug, "B-2 D-2");
});

test("a turning ship slides to stay on the grid, and to clear the others", () => {
  assert.equal(afterTaps({ Tug: "A-1 A-3" }, "A-3", "A-3").Tug, "A-3 C-3");
  assert.equal(afterTaps({ Tug: "C-1 C-3", Raft: "B-2 B-3" }, "C-2", "C-2").Tug, "C-2 E-2");
});

test("two taps with no ship selected place the ship of that length", () => {
  const fleet = afterTaps({ Tug: "A-1 A-3", Raft: "B-1 B-2" }, "E-5", "D-5");
  assert.deepEqual(fleet, { Tug: "A-1 A-3", Raft: "D-5 E-5" });
});

test("the other ends on offer are on the grid and clear of other ships", () => {
  const editor = editing({ Tug: "A-1 A-3", Raft: "E-3 E-4" });
  editor.select("Tug");
  editor.tap("E-1");
  assert.deepEqual(editor.ends, ["C-1"]);
});

test("an arrow key stops at the edge", () => {
  const editor = editing({ Tug: "A-3 A-5" });
  editor.select("Tug");
  editor.nudge(-1, 1);
  assert.equal(fleetOf(editor.berths).Tug, "A-3 A-5");
});

test("corners that meet are a fault only where ships may not touch", () => {
  const fleet = { Tug: "A-1 A-3", Raft: "B-4 B-5" };
  assert.equal(editing(fleet).fault, "");
  const fault = t("placing-touching", { ship: "Tug", other_ship: "Raft" });
  assert.equal(editing(fleet, { touching: false }).fault, fault);
});

test("a tap on the sea and then on a ship picks that ship up, and moves none", () => {
  const fleet = { Tug: "A-1 A-3", Raft: "C-3 D-3" };
  const editor = editing(fleet);
  for (const square of ["C-1", "C-3"]) editor.tap(square);
  assert.deepEqual([fleetOf(editor.berths), editor.selected], [fleet, "Raft"]);
});

test("two taps either side of a ship drop no other across it", () => {
  const fleet = { Tug: "A-1 A-3", Raft: "C-3 D-3" };
  assert.deepEqual(afterTaps(fleet, "C-2", "C-4"), fleet);
});

test("ships may meet as the rules say: anywhere, at corners only, or nowhere", () => {
  const names = { ship: "Tug", other_ship: "Raft" };
  const [side, any] = [t("placing-side-by-side", names), t("placing-touching", names)];
  const faults = (rules) =>
    ["B-2 B-3", "B-3 B-4", "C-1 C-2"].map((Raft) => editing({ Tug: "A-1 A-2", Raft }, rules).fault);
  assert.deepEqual(faults({}), ["", "", ""]);
  assert.deepEqual(faults({ touching: false, corners: true }), [side, "", ""]);
  assert.deepEqual(faults({ touching: false }), [any, any, ""]);
});
