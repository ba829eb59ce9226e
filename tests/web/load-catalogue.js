/** Loaded before each test file. It answers the page's request for the catalogue, as the server would. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { loadFirstMessages } from "../../src/redpeg/web/static/lib/messages/messages.js";

const python = ".venv/bin/python";

globalThis.fetch = async (url) => {
  if (!String(url).endsWith("/messages/en.json")) throw new TypeError(`Nothing serves ${url}`);
  const given = process.env.TEST_CATALOGUE;
  return new Response(
    given ? readFileSync(given) : execFileSync(python, ["-m", "redpeg.messages.export"]),
  );
};

await loadFirstMessages();
