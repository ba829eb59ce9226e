import assert from "node:assert/strict";
import { test } from "node:test";
import { Pacer } from "../../src/redpeg/web/static/play/match/pacer.js";

const misses = (...squares) => squares.map((square) => ({ square, result: "miss", ship: null }));
const answered = {
  phase: "over",
  your_turn: false,
  shots_left: 0,
  order: ["you", "opponent", "opponent"],
  shots_left_before: [1, 2, 1],
  fired: misses("A-1"),
  received: misses("B-1", "B-2"),
  enemy_fleet: { Tug: "J-1 J-2" },
};

/** A pacer that has been given the opponent's whole turn at once. */
function paced({ mock }, mode, start = { order: ["you"] }) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const [drawn, visit] = [[], new AbortController()];
  const draw = (view) => drawn.push(view);
  const pacer = new Pacer({ ...start, mode }, draw, visit.signal, mode === "shared");
  pacer.take({ ...answered, mode });
  const beat = () => mock.timers.tick(750);
  return { pacer, drawn, visit, beat, shown: () => drawn.map(({ order }) => order.length) };
}

test("a computer's shots are shown one at a time, and the end only after the last", (context) => {
  const { drawn, beat, shown } = paced(context, "computer");
  beat();
  beat();
  assert.deepEqual(shown(), [1, 2, 3]);
  assert.deepEqual(
    drawn.map((view) => [view.phase, view.received.length, view.shots_left, view.enemy_fleet]),
    [
      ["playing", 0, 2, null],
      ["playing", 1, 1, null],
      ["over", 2, 0, answered.enemy_fleet],
    ],
  );
});

test("the picture catches up at once when the player fires", (context) => {
  const { pacer, beat, shown } = paced(context, "computer");
  const order = [...answered.order, "you"];
  pacer.take({ ...answered, mode: "computer", order, fired: misses("A-1", "A-2") });
  beat();
  assert.deepEqual(shown(), [1, 4]);
});

test("a friend's shots are not held back", (context) => {
  assert.deepEqual(paced(context, "friend").shown(), [3]);
});

test("on a shared device the other's turn is replayed, until the player leaves", (context) => {
  const { visit, beat, shown } = paced(context, "shared", answered);
  beat();
  visit.abort();
  beat();
  assert.deepEqual(shown(), [1, 2]);
});
