import assert from "node:assert/strict";
import { test } from "node:test";
import { format } from "../../src/redpeg/web/static/lib/messages/format.js";
import { t } from "../../src/redpeg/web/static/lib/messages/messages.js";

const shots = {
  select: { param: "count" },
  cases: { 0: "none", one: "one", few: "few", other: "many" },
  default: "other",
};
const messages = { shots, link: ["Go ", { param: "link" }, "."] };

test("an exact number comes before its plural form, and forms follow the language", () => {
  const forms = (locale) =>
    [0, 1, 3, 21].map((count) => format({ locale, messages }, "shots", { count }).join(""));
  assert.deepEqual(forms("en-GB"), ["none", "one", "many", "many"]);
  assert.deepEqual(forms("ru"), ["none", "one", "few", "one"]);
});

test("an object given as a parameter comes back in its place", () => {
  const link = { href: "#/" };
  assert.equal(format({ locale: "en-GB", messages }, "link", { link })[1], link);
});

test("a user's text is never read as part of the message", () => {
  assert.ok(t("call", { square: "D-4", answer: "{ $square }" }).includes("{ $square }"));
});

test("a missing key or parameter is an error that names it", () => {
  assert.throws(() => t("no-such-key"), /no-such-key/);
  assert.throws(() => t("answer-with-ship", { result: "hit" }), /ship is missing/);
});
