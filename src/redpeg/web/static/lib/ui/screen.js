/**
 * What a screen is given.
 * @typedef {object} Screen
 * @property {HTMLElement} root To draw in, with `showPage`.
 * @property {string[]} params The parts of the address that its route left open.
 * @property {AbortSignal} signal Aborted when the player leaves.
 */

export {};
