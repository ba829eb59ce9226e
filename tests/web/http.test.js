import assert from "node:assert/strict";
import { test } from "node:test";
import { ask, viewOf } from "../../src/redpeg/web/static/lib/service/service.js";

const seat = { kind: "table", id: "id", token: "token" };

for (const [status, code, retryable] of [
  [503, "store_failed", true],
  [503, "too_new", false],
  [422, "cannot_be_true", false],
]) {
  test(`${status} ${code} is ${retryable ? "retried" : "shown"}`, async ({ mock }) => {
    const error = { code, message: "Why.", doubts: [["A-1"]] };
    mock.method(globalThis, "fetch", async () => Response.json({ error }, { status }));
    await assert.rejects(viewOf(seat), { ...error, retryable });
  });
}

test("a proxy's own error page is retried", async ({ mock }) => {
  mock.method(globalThis, "fetch", async () => new Response("Bad Gateway", { status: 502 }));
  await assert.rejects(viewOf(seat), { code: "", retryable: true });
});

test("what is given fills the path, and then the query or the body", async ({ mock }) => {
  mock.method(globalThis, "fetch", async () => Response.json({}));
  await ask("GET /api/games/{id}/record", { round: 2 }, { seat });
  await ask("POST /api/games/{id}/join", { id: "a/b", invite: "x" }, { key: "k" });
  const [[record, get], [join, post]] = fetch.mock.calls.map((call) => call.arguments);
  assert.match(String(record), /\/api\/games\/id\/record\?round=2$/);
  assert.deepEqual([get.body, get.headers.get("Authorization")], [undefined, "Bearer token"]);
  assert.match(String(join), /\/api\/games\/a%2Fb\/join$/);
  assert.deepEqual([post.body, post.headers.get("Idempotency-Key")], ['{"invite":"x"}', "k"]);
});
