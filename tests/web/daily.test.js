import assert from "node:assert/strict";
import { test } from "node:test";
import { daysBefore, isDay, today } from "../../src/redpeg/web/static/play/daily/days.js";

test("the day is the player's own", ({ mock }) => {
  mock.timers.enable({ apis: ["Date"], now: Date.parse("2026-12-25T10:30Z") });
  const zones = { "Pacific/Kiritimati": "2026-12-26", "Pacific/Pago_Pago": "2026-12-24" };
  for (const [zone, day] of Object.entries(zones)) {
    process.env.TZ = zone;
    assert.equal(today(), day);
  }
  assert.equal(daysBefore("2028-03-01"), "2028-02-29");
  assert.deepEqual(["2026-02-30", "2026-12", "soon", "+012026-12"].filter(isDay), []);
});
