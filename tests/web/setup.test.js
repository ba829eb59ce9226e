import assert from "node:assert/strict";
import { test } from "node:test";
import { roundDuration } from "../../src/redpeg/web/static/lib/board/rule-words.js";
import { writeStored } from "../../src/redpeg/web/static/lib/browser/storage.js";
import { lastChoice } from "../../src/redpeg/web/static/play/setup/choice.js";
import { newShip } from "../../src/redpeg/web/static/play/setup/house-rules.js";

const rules = { rows: 10, ships: [{ name: "Tug", length: 2 }] };
const options = {
  presets: [{ name: "classic", rules }, { name: "salvo" }],
  opponents: [{ name: "cadet" }, { name: "admiral" }],
};

test("the last choice comes back, house rules too", () => {
  for (const chosen of ["salvo", { ...rules, rows: 7 }]) {
    const choice = { rules: chosen, bot: "admiral", first: "random", bonus: [0, 2] };
    writeStored("choice", choice);
    assert.deepEqual(lastChoice(options), choice);
  }
});

test("each damaged part of the last choice falls back to the default", () => {
  for (const damaged of [
    null,
    7,
    { rules: { rows: 7, ships: [null] }, bot: "x", first: "y", bonus: [3] },
  ]) {
    writeStored("choice", damaged);
    assert.deepEqual(lastChoice(options), {
      rules: "classic",
      bot: "cadet",
      first: "me",
      bonus: [0, 0],
    });
  }
});

test("an added ship never takes a name that is in use", () => {
  const [second, third] = [2, 3].map((number) => `Ship ${number}`);
  assert.equal(newShip([{ name: "Tug" }]).name, second);
  assert.equal(newShip([{ name: second }]).name, third);
});

test("a time is given in its largest unit", () => {
  const rounded = [0.2, 59, 60, 7200, 86_400].map(roundDuration);
  assert.deepEqual(
    rounded.map(({ count, unit }) => `${count} ${unit}`),
    ["1 second", "59 second", "1 minute", "2 hour", "1 day"],
  );
});
