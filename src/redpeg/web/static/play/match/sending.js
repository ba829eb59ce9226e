/** Sending a form until the server answers, with a line that says so meanwhile. */

import { t } from "../../lib/messages/messages.js";
import { retry } from "../../lib/service/retry.js";
import { el, fill } from "../../lib/ui/dom.js";

/** @param {AbortSignal} signal */
export function sender(signal) {
  const note = el("p", { class: "note" });
  const delayed = () => note.hasChildNodes() || fill(note, t("connection-retrying"));
  /** @type {<Answer>(request: () => Promise<Answer>) => Promise<Answer>} */
  const send = (request) => retry(request, signal, delayed).finally(() => fill(note));
  return { send, note };
}
