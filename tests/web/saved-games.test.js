import assert from "node:assert/strict";
import { test } from "node:test";
import { readStored, writeStored } from "../../src/redpeg/web/static/lib/browser/storage.js";
import {
  forgetGame,
  savedGames,
  saveGame,
} from "../../src/redpeg/web/static/lib/players/saved-games.js";

test("matches and table games are each stored in their released shape", () => {
  const note = { title: "A title", state: "A state", over: false, updated: 7 };
  writeStored("games", [{ id: "old", tokens: ["a", "b"] }]);
  writeStored("tables", [{ id: "old", token: "c", ...note }]);
  for (const kind of ["match", "table"]) saveGame(kind, { id: "new", tokens: ["d"] });
  assert.deepEqual(readStored("games"), [
    { id: "new", tokens: ["d"] },
    { id: "old", tokens: ["a", "b"] },
  ]);
  assert.deepEqual(readStored("tables"), [
    { id: "new", token: "d" },
    { id: "old", token: "c", ...note },
  ]);
  forgetGame("table", "new");
  assert.deepEqual(savedGames("table"), [{ id: "old", tokens: ["c"], ...note }]);
});

test("damaged entries are passed over", () => {
  const sound = { id: "id", tokens: ["a"] };
  const damaged = [null, 7, { id: "../x", tokens: ["a"] }, { id: "x" }, { id: "x", tokens: [] }];
  writeStored("games", [...damaged, { id: "x", tokens: "a" }, sound]);
  assert.deepEqual(savedGames("match"), [sound]);
});
