/** Asking the service again when it is out of reach, or not ready. */

import { ServiceError } from "./error.js";

const LONGEST_WAIT_MS = 4000;
const WARM_UP_RETRY_MS = 2000;

/**
 * Send until the service accepts or refuses, or the player leaves.
 * @template Answer
 * @param {() => Promise<Answer>} send It must be harmless to repeat.
 * @param {AbortSignal} signal
 * @param {(error: ServiceError) => void} [onDelay]
 */
export async function retry(send, signal, onDelay) {
  for (let failures = 0; ; failures += 1) {
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof ServiceError && error.retryable) || signal.aborted) throw error;
      onDelay?.(error);
      await pause(backOff(failures));
    }
  }
}

/**
 * Ask for something that needs the solver, and keep asking while that is being compiled.
 * @template Answer
 * @param {() => Promise<Answer>} send
 * @param {() => boolean} wanted Once this is false, the answer is null.
 * @param {(error: ServiceError) => void} onWait
 */
export async function onceWarm(send, wanted, onWait) {
  while (wanted()) {
    try {
      const answer = await send();
      return wanted() ? answer : null;
    } catch (error) {
      if (!(error instanceof ServiceError && error.code === "warming_up")) throw error;
      if (wanted()) onWait(error);
      await pause(WARM_UP_RETRY_MS);
    }
  }
  return null;
}

/**
 * How long to wait after so many failures. Uneven, so that a classroom does not return as one.
 * @param {number} failures
 */
export function backOff(failures) {
  return Math.min(LONGEST_WAIT_MS, 250 * 2 ** failures) * (0.6 + Math.random() * 0.4);
}

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** A key by which the service knows a repeated request. Plain HTTP has no `crypto.randomUUID`. */
export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
