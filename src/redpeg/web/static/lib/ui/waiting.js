/** What the player is waiting for, so that the page can show why. */

let count = 0;

/** Sends "change" when a wait begins or ends. */
export const waits = new EventTarget();

export const isWaiting = () => count > 0;

/**
 * @template T
 * @param {T} work
 * @param {AbortSignal} [signal] Says that the player has stopped waiting.
 * @returns {Promise<Awaited<T>>}
 */
export async function waitFor(work, signal) {
  const left = new Promise((resolve) => signal?.addEventListener("abort", resolve));
  change(1);
  Promise.race([work, left])
    .catch(() => {})
    .then(() => change(-1));
  return await work;
}

/** @param {number} by */
function change(by) {
  count += by;
  waits.dispatchEvent(new Event("change"));
}

/**
 * Goes to an address once it has been made, unless the player has gone elsewhere meanwhile.
 * @param {Promise<string>} making
 * @param {"assign" | "replace"} how
 */
export async function goWhenMade(making, how) {
  const here = location.hash;
  const address = await making;
  if (location.hash === here) location[how](address);
}
