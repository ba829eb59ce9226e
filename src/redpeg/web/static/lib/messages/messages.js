/** The page's words, in the reader's language. Every sentence comes from the catalogue, by its key. */

import { changeSetting, setting } from "../browser/settings.js";
import { fileUrl, site } from "../config.js";
import { format, lettered, shipForm } from "./format.js";

/** @import { Catalogue, Params } from "./format.js" */

/** The code of the row letters that all data is written in. */
export const LATIN = "en";

/** By their codes. @type {Record<string, { name: string, letters: string }>} */
export const LANGUAGES = JSON.parse(
  globalThis.document?.getElementById("languages")?.textContent ?? "{}",
);

/** Sends "change" once another language is in use. So no module may keep words that it has made. */
export const languageChanges = new EventTarget();

/** The code of the language in use. */
export let language = "";
/** Its locale, for dates and numbers. */
export let locale = "";
/** The code of the language whose row letters are on the screen. */
export let letters = LATIN;

/** @type {Catalogue} */
let catalogue;
/** The site starts with only the words of its first screens. See tools/site/messages.py. */
let whole = !site;
let changes = 0;

/** @param {string} name */
async function fetchMessages(name) {
  const response = await fetch(fileUrl(`messages/${name}.json`));
  return response.ok ? response.json() : Promise.reject(response.status);
}

/** The best first. start.js makes the same choice. @param {string} chosen */
function preferred(chosen) {
  const tags = [chosen, ...(globalThis.navigator?.languages ?? [])];
  const codes = tags.map((tag) => tag.split("-")[0].toLowerCase());
  return [...new Set([...codes.filter((code) => Object.hasOwn(LANGUAGES, code)), "en"])];
}

/** @type {(code: string, loaded: Catalogue) => void} */
function use(code, loaded) {
  [language, locale, catalogue] = [code, loaded.locale, loaded];
  globalThis.document?.documentElement.setAttribute("lang", code);
  useLetters(code);
}

/** Before any words are made. With no network, the site may hold only the last language used. */
export async function loadFirstMessages() {
  for (const code of preferred(setting("language"))) {
    const loaded = await fetchMessages(code).catch(() => null);
    if (loaded) return use(code, loaded);
  }
  document.getElementById("not-loaded")?.removeAttribute("hidden");
  throw new Error("The catalogue of messages did not load.");
}

export async function loadAllMessages() {
  if (whole) return;
  const { messages } = catalogue;
  Object.assign(messages, await fetchMessages(`${language}-rest`));
  whole = true;
}

/**
 * If it cannot be loaded, this fails and changes nothing.
 * @param {string} chosen A code, or "" for the browser's own language.
 */
export async function changeLanguage(chosen) {
  const [[code], mine] = [preferred(chosen), ++changes];
  if (code === language) return changeSetting("language", chosen);
  const files = [fetchMessages(code), site && fetchMessages(`${code}-rest`)];
  const [loaded, rest] = await Promise.all(files).catch((cause) => {
    throw new Error(t("settings-language-failed"), { cause });
  });
  if (mine !== changes) return;
  Object.assign(loaded.messages, rest);
  whole = true;
  use(code, loaded);
  changeSetting("language", chosen);
  languageChanges.dispatchEvent(new Event("change"));
}

/** Whether a language has row letters of its own. @param {string} code */
export function hasOwnLetters(code) {
  return Object.hasOwn(LANGUAGES, code) && LANGUAGES[code].letters !== LANGUAGES[LATIN].letters;
}

/**
 * Letter the rows as this language does, until the next screen.
 * @param {string} [code] With none, they are Latin.
 */
export function useLetters(code = LATIN) {
  letters = hasOwnLetters(code) ? code : LATIN;
  catalogue.letters = LANGUAGES[letters]?.letters;
}

/**
 * A message as text: `t("answer-with-ship", { result, ship })`. Ships, bots and squares are given as
 * they are stored.
 * @param {string} key
 * @param {Params} [params]
 */
export const t = (key, params = {}) => format(catalogue, key, params).join("");

/**
 * A message whose parameters may be elements, such as a link, as children for `el`.
 * @param {string} key
 * @param {Params} params
 * @returns {(string | Node)[]}
 */
export const tNodes = (key, params) => format(catalogue, key, params);

/** The keys in the catalogue that begin with a prefix, less that prefix. @param {string} prefix */
export const keysUnder = (prefix) =>
  Object.keys(catalogue.messages).flatMap((key) =>
    key.startsWith(prefix) ? [key.slice(prefix.length)] : [],
  );

/** What the reader calls the ship that is stored under this name. @param {string} name */
export const shipName = (name) => shipForm(catalogue, name);

/** A square like "D-4", or a row like "D", in the letters on the screen. @param {string} square */
export const squareName = (square) => lettered(catalogue, square);

/**
 * JSON from Python in the site's worker, with each message in it made into words.
 * @param {string} json
 */
export const parseInWords = (json) =>
  JSON.parse(json, (_, value) =>
    Array.isArray(value?.$message)
      ? format(catalogue, value.$message[0], value.$message[1]).join("")
      : value,
  );
