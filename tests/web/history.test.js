import assert from "node:assert/strict";
import { test } from "node:test";
import { suggestions } from "../../src/redpeg/web/static/improve/my-games/suggestions.js";

const BOTS = ["cadet", "sailor", "captain", "admiral", "nemesis"];

/** Results are the latest first, such as "WLW". */
function tally(bot, results, preset = "classic") {
  const all = [...results].map((result) => ({ won: result === "W" }));
  return { bot, preset, won: all.filter(({ won }) => won).length, latest: all.slice(0, 5) };
}

const suggested = (...tallies) =>
  suggestions(tallies, BOTS).map(({ preset, bot, reason }) => `${preset} ${bot} ${reason}`);

test("three wins in the latest five earn the next opponent", () => {
  assert.deepEqual(suggested(), ["classic cadet first"]);
  assert.deepEqual(suggested(tally(null, "WWW")), ["classic cadet first"]);
  assert.deepEqual(suggested(tally("cadet", "WLLLWWW")), ["classic cadet stay"]);
  assert.deepEqual(suggested(tally("cadet", "WLWLW")), ["classic sailor up"]);
  assert.deepEqual(suggested(tally("cadet", "WWW"), tally("sailor", "L")), ["classic sailor stay"]);
});

test("a win against a harder opponent counts, and a loss does not", () => {
  assert.deepEqual(suggested(tally("cadet", "W"), tally("captain", "LW")), [
    "classic captain stay",
  ]);
  assert.deepEqual(suggested(tally("cadet", "W"), tally("admiral", "L")), ["classic cadet stay"]);
});

test("Salvo is suggested once the Admiral is beaten at Classic", () => {
  assert.deepEqual(suggested(tally("captain", "WWW")), ["classic admiral up"]);
  const mastered = tally("admiral", "WWW");
  assert.deepEqual(suggested(mastered), ["classic nemesis up", "salvo captain salvo"]);
  assert.deepEqual(suggested(mastered, tally("nemesis", "WWW"), tally("captain", "WWW", "salvo")), [
    "classic nemesis top",
    "salvo admiral up",
  ]);
});
