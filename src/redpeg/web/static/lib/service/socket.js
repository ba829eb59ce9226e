/** A match's live socket, which comes back by itself and notices when it has died silently. */

import { language } from "../messages/messages.js";
import { backOff } from "./retry.js";

const PING_MS = 4000;
const REFUSALS = [4400, 4401, 4404, 4422];

/**
 * @param {string} url
 * @param {string} token
 * @param {import("./types.js").Follower} follower
 */
export function followSocket(url, token, { signal, onView, onStale }) {
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;
  let failures = 0;
  let awaitingAnswer = false;

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = undefined;
  }

  function connect() {
    hangUp();
    const opened = new WebSocket(url);
    opened.onopen = () => opened.send(JSON.stringify({ token, language }));
    opened.onmessage = ({ data }) => hear(JSON.parse(data));
    opened.onclose = ({ code }) => lose(code);
    socket = opened;
    awaitingAnswer = true;
    // A slow network gets longer for each try.
    timer = setTimeout(beat, PING_MS * Math.min(failures + 1, 4));
  }

  /** @param {any} message */
  function hear(message) {
    awaitingAnswer = false;
    failures = 0;
    if (message.type === "pong") onStale(message.version);
    else if (!message.type) onView(message);
  }

  function beat() {
    clearTimeout(timer);
    if (awaitingAnswer) return lose();
    awaitingAnswer = true;
    socket?.send(JSON.stringify({ type: "ping" }));
    timer = setTimeout(beat, PING_MS);
  }

  function lose(code = 0) {
    hangUp();
    if (!REFUSALS.includes(code)) timer = setTimeout(connect, backOff(failures));
    failures += 1;
    onStale();
  }

  /** A phone that slept or changed network holds a socket that only looks open. */
  const wake = () => document.hidden || connect();

  if (signal.aborted) return;
  addEventListener("online", wake, { signal });
  document.addEventListener("visibilitychange", wake, { signal });
  signal.addEventListener("abort", hangUp);
  connect();
}
