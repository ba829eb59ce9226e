import assert from "node:assert/strict";
import { test } from "node:test";
import { Supervisor } from "../../src/redpeg/web/static/site/supervisor.js";

/** A supervisor of workers that say nothing unless the test does. */
function supervised({ mock }) {
  mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  const workers = [];
  const supervisor = new Supervisor(() => {
    const worker = {
      asked: [],
      ended: false,
      postMessage: (message) => message.id === 0 || worker.asked.push(message),
      terminate: () => Object.assign(worker, { ended: true }),
      say: (data) => worker.onmessage({ data }),
    };
    workers.push(worker);
    return worker;
  });
  function wait(seconds) {
    for (let second = 0; second < seconds; second += 1) mock.timers.tick(1000);
  }
  return { supervisor, workers, wait };
}

test("a worker that hangs as it starts is replaced, and the next is given longer", async (context) => {
  const { supervisor, workers, wait } = supervised(context);
  const answer = supervisor.ask({ request: "view" });
  wait(85);
  assert.deepEqual(
    workers.map(({ ended }) => ended),
    [true, false],
  );
  assert.deepEqual(workers[1].asked, workers[0].asked);
  const [{ id }] = workers[1].asked;
  workers[0].say({ id, json: "late" });
  workers[1].say({ id, json: "answer" });
  assert.equal(await answer, "answer");
});

test("a slow download is left alone, and its progress is shown until it is ready", (context) => {
  const { supervisor, workers, wait } = supervised(context);
  supervisor.start();
  const { loading } = supervisor;
  const shown = [];
  loading.addEventListener("change", () => shown.push([loading.ready, loading.progress?.loaded]));
  for (const loaded of [1, 2, 3]) {
    wait(20);
    workers[0].say({ progress: { pack: "python", loaded, total: 3 } });
  }
  workers[0].say({ ready: true });
  assert.equal(workers.length, 1);
  assert.deepEqual(shown, [
    [false, 1],
    [false, 2],
    [false, 3],
    [true, undefined],
  ]);
});

test("a slow start is left alone while it shows life, and the network is not blamed", (context) => {
  context.mock.method(console, "warn", () => {});
  const { supervisor, workers, wait } = supervised(context);
  supervisor.start();
  for (let step = 0; step < 10; step += 1) {
    wait(25);
    workers[0].say({ working: true });
  }
  assert.deepEqual([workers[0].ended, supervisor.loading.failed], [false, false]);
  wait(35);
  assert.equal(supervisor.loading.failed, "start");
  workers[1].say({ failure: "DownloadError: packs.json did not arrive whole." });
  assert.equal(supervisor.loading.failed, "download");
});

test("a request that kills every worker fails, and the next request is tried", async (context) => {
  context.mock.method(console, "warn", () => {});
  const { supervisor, workers, wait } = supervised(context);
  const fatal = supervisor.ask({ request: "hint" });
  for (let death = 0; death < 3; death += 1) {
    workers[death].say({ id: 0, failure: "Python is dead." });
    wait(5);
  }
  assert.equal(await fatal, null);
  assert.equal(workers.length, 3);
  supervisor.ask({ request: "view" });
  assert.deepEqual(
    workers[3].asked.map(({ request }) => request),
    ["view"],
  );
});
