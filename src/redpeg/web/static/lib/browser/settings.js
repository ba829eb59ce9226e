/** The player's preferences on this device. */

import { readStored, writeStored } from "./storage.js";

const DEFAULTS = {
  sound: true,
  showMisses: false,
  alwaysAim: false,
  faceUp: false,
  name: "",
  /** A catalogue's code, or "" for the browser's own language. */
  language: "",
};

/** @typedef {typeof DEFAULTS} Settings */

/** Sends "change" whenever a setting is changed. */
export const settings = new EventTarget();

/**
 * @template {keyof Settings} Key
 * @param {Key} key
 * @returns {Settings[Key]}
 */
export function setting(key) {
  const kept = readStored(`setting.${key}`);
  return typeof kept === typeof DEFAULTS[key] ? kept : DEFAULTS[key];
}

/**
 * @template {keyof Settings} Key
 * @param {Key} key
 * @param {Settings[Key]} value
 */
export function changeSetting(key, value) {
  writeStored(`setting.${key}`, value);
  settings.dispatchEvent(new Event("change"));
}
