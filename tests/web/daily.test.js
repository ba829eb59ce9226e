import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { afterEach, beforeEach, mock, test } from "node:test";
import { t } from "../../src/redpeg/web/static/lib/messages/messages.js";
import { readFor, writeFor } from "../../src/redpeg/web/static/lib/players/people.js";
import { daysBefore, isDay, today } from "../../src/redpeg/web/static/play/daily/days.js";
import * as tries from "../../src/redpeg/web/static/play/daily/tries.js";

const FIXTURE = new URL("../fixtures/daily-tries-v1.json", import.meta.url);
const setClock = (time) => mock.timers.setTime(Date.parse(time));
const sink = (day) => tries.keepShots(day, ["A-1"], true);

beforeEach(() => {
  process.env.TZ = "UTC";
  mock.timers.enable({ apis: ["Date"], now: Date.parse("2026-12-25T12:00Z") });
  writeFor("daily", JSON.parse(readFileSync(FIXTURE, "utf8")));
});
afterEach(() => mock.timers.reset());

test("the first version of stored tries opens whole", () => {
  const day = "2026-12-22";
  const expected = { day, shots: ["E-5", "J-10"], done: false, begun: day, par: 47 };
  assert.deepEqual(tries.tryAt(day), expected);
  assert.equal(tries.tryAt("2026-12-24").shots.length, 17);
  assert.deepEqual(tries.unfinishedDays(), [day]);
  assert.equal(tries.streak(), 2);
});

test("the day is the player's own", () => {
  setClock("2026-12-25T10:30Z");
  const zones = { "Pacific/Kiritimati": "2026-12-26", "Pacific/Pago_Pago": "2026-12-24" };
  for (const [zone, day] of Object.entries(zones)) {
    process.env.TZ = zone;
    assert.equal(today(), day);
  }
  assert.equal(daysBefore("2028-03-01"), "2028-02-29");
  assert.deepEqual(["2026-02-30", "2026-12", "soon", "+012026-12"].filter(isDay), []);
});

test("a streak takes a try finished late, but none begun late", () => {
  sink("2026-12-25");
  assert.equal(tries.streak(), 3);
  sink("2026-12-22");
  assert.equal(tries.streak(), 4);
  setClock("2026-12-27T00:01Z");
  sink("2026-12-26");
  assert.equal(tries.streak(), 0);
  sink("2026-12-27");
  assert.equal(tries.streak(), 1);
});

test("a try keeps the first par that it was given", () => {
  tries.keepPar("2026-12-22", 30);
  sink("2026-12-22");
  tries.keepPar("2026-12-21", 30);
  assert.deepEqual([tries.tryAt("2026-12-22").par, tries.tryAt("2026-12-21").par], [47, 30]);
});

test("a finished try stands over an unfinished one of the same day", () => {
  const [playing, done] = ["A-1", "B-1 B-2"].map((shots) => ({ shots, begun: today() }));
  writeFor("daily", { version: 1, days: { [today()]: { playing, done } } });
  assert.deepEqual(tries.tryAt(today()).shots, ["B-1", "B-2"]);
});

test("a damaged day can be played, and a newer format is left alone", () => {
  for (const damaged of [null, 7, "text", [], { done: 1, playing: { shots: 2 }, par: "3" }]) {
    writeFor("daily", { version: 1, days: { [today()]: damaged, junk: damaged } });
    tries.keepShots(today(), ["A-1"], false);
    assert.deepEqual(tries.unfinishedDays(), [today()]);
    assert.equal(tries.tryAt(today()).par, undefined);
  }
  writeFor("daily", { version: 2 });
  assert.throws(() => sink(today()), { message: t("daily-error-newer") });
  assert.deepEqual(readFor("daily"), { version: 2 });
});
