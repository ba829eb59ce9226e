import assert from "node:assert/strict";
import { test } from "node:test";
import { t } from "../../src/redpeg/web/static/lib/messages/messages.js";
import { ServiceError } from "../../src/redpeg/web/static/lib/service/error.js";
import { Seat } from "../../src/redpeg/web/static/lib/service/seat.js";
import { connect } from "../../src/redpeg/web/static/lib/service/service.js";

const FIRE = ["POST /api/games/{id}/shots", { square: "A-1" }];
let service;
const failure = (code, retryable = false) => new ServiceError({ message: code, code, retryable });

/** A following seat, over a service that gives these answers in turn and throws the errors. */
function seated({ mock }, { view = { version: 1 }, views = [], commands = [] }) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const inTurn = (answers) => async () => {
    const answer = answers.shift();
    if (answer instanceof Error) throw answer;
    return answer;
  };
  service = { view: mock.fn(inTurn(views)), command: mock.fn(inTurn(commands)), follow: mock.fn() };
  const send = (request) => (request.method === "GET" ? service.view : service.command)(request);
  connect({ send, follow: service.follow });
  const [told, visit] = [[], new AbortController()];
  const seat = new Seat({ kind: "table", id: "id", token: "token" }, view, visit.signal);
  seat.onView = () => told.push(seat.view);
  seat.onTrouble = (words) => words && told.push(words);
  seat.onGone = ({ code }) => told.push(code);
  seat.follow();
  async function wait() {
    await new Promise(setImmediate);
    mock.timers.tick(5000);
    await new Promise(setImmediate);
  }
  return { seat, told, visit, wait, follower: service.follow.mock.calls[0].arguments[1] };
}

test("a view that is older, or the same, is not news", (context) => {
  const { told, follower } = seated(context, {});
  const here = { version: 3, opponent_here: true };
  for (const view of [{ version: 3 }, { version: 2 }, { version: 3 }, here]) follower.onView(view);
  assert.deepEqual(told, [{ version: 3 }, here]);
});

test("a lost command is sent again as the same one, though the game moved on", async (context) => {
  const commands = [failure("unreachable", true), { version: 2 }];
  const { seat, told, follower, wait } = seated(context, { commands });
  const sent = seat.send(...FIRE);
  follower.onView({ version: 2 });
  await Promise.all([sent, wait()]);
  const [first, second] = service.command.mock.calls.map((call) => call.arguments);
  assert.deepEqual(second, first);
  assert.equal(second[0].headers["game-version"], "1");
  assert.deepEqual(told, [{ version: 2 }, t("connection-retrying")]);
});

test("a refusal is not retried", async (context) => {
  const commands = [failure("too_new")];
  const { seat } = seated(context, { commands });
  await assert.rejects(seat.send(...FIRE), { code: "too_new" });
});

test("the view is fetched after a command that gives none, and a conflict", async (context) => {
  const views = [{ version: 2 }, { version: 5 }];
  const { seat, told } = seated(context, {
    views,
    commands: [{ result: "miss" }, failure("conflict")],
  });
  await seat.send(...FIRE);
  await assert.rejects(seat.send(...FIRE), { code: "conflict" });
  assert.deepEqual(told, [{ version: 2 }, { version: 5 }]);
});

test("a stale view is asked for until the service is back", async (context) => {
  const views = [failure("unreachable", true), { version: 2 }];
  const { told, follower, wait } = seated(context, { views });
  follower.onStale(1);
  await wait();
  assert.deepEqual(told, []);
  follower.onStale(2);
  await wait();
  assert.deepEqual(told, [t("connection-reconnecting"), { version: 2 }]);
});

for (const code of ["no_game", "bad_token", "too_new"]) {
  test(`after ${code} the seat is gone`, async (context) => {
    const { told, follower, wait } = seated(context, { views: [failure(code)] });
    follower.onStale();
    await wait();
    assert.deepEqual(told, [code]);
    assert.equal(service.view.mock.callCount(), 1);
    assert.ok(follower.signal.aborted);
  });
}

test("the view is polled while the computer warms up, until the player leaves", async (context) => {
  const view = { version: 1, warming_up: true };
  const { visit, wait } = seated(context, { view, views: [view, view] });
  await wait();
  await wait();
  visit.abort();
  await wait();
  assert.equal(service.view.mock.callCount(), 2);
});
