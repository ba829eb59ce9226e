// Lets a test stand between the static site's page and its worker, as `page.route` does for HTTP.
{
  const [names, asked] = [new Map(), new Map()];

  window.wire = {
    workers: [],
    /** By the last word of a path, or "view": is given each response, and gives another, or null to lose it. */
    change: {},
    /** Ask the page's worker for something, unknown to the page. */
    ask(method, path, body, headers) {
      const id = -1 - asked.size;
      wire.workers.at(-1).postMessage({
        id,
        request: JSON.stringify({ method, path, query: {}, headers }),
        bytes: new TextEncoder().encode(JSON.stringify(body)),
      });
      return new Promise((resolve) => asked.set(id, resolve));
    },
  };

  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      wire.workers.push(this);
      this.addEventListener("message", (event) => {
        const { id, json } = event.data;
        if (!json) return;
        const change = asked.get(id) ?? wire.change[names.get(id)];
        if (!change) return;
        const response = change(JSON.parse(json));
        if (response) event.data.json = JSON.stringify(response);
        else event.stopImmediatePropagation();
      });
    }

    postMessage(message) {
      const { method, path = "" } = JSON.parse(message.request ?? "{}");
      const isView = method === "GET" && /^\/api\/(games|tables|calls)\/[^/]+$/.test(path);
      names.set(message.id, isView ? "view" : path.split("/").at(-1));
      super.postMessage(message);
    }
  };
}
