/** Calling shots aloud. Only a voice on the device is used: the others send their words away. */

import { setting, settings } from "../../../lib/browser/settings.js";
import {
  hasOwnLetters,
  LANGUAGES,
  LATIN,
  language,
  letters,
  t,
} from "../../../lib/messages/messages.js";

/** Apple's joke and robot voices. A name may be translated, but its address is not. */
const NOVELTIES = `Albert Bad.?News Bahh Bells Boing Bubbles Cellos Deranged Eddy Eloquence Flo Fred
  Good.?News Grandma Grandpa Hysterical Jester Junior Kathy Organ Princess Ralph Reed Rocko Sandy
  Shelley Superstar Trinoids Whisper Wobble Zarvox`;
const NOVELTY = new RegExp(`\\b(${NOVELTIES.replace(/\s+/g, "|")})\\b`, "i");

function localVoice() {
  // A voice cannot be trusted with the letters of a third alphabet.
  if (letters !== LATIN && letters !== language) return undefined;
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const usable = voices.filter(
    ({ localService, lang, name, voiceURI }) =>
      localService && lang.startsWith(language) && !NOVELTY.test(`${name} ${voiceURI}`),
  );
  // In Safari every voice says that it is the default.
  const defaults = usable.filter((voice) => voice.default);
  const best = defaults.length ? defaults : usable;
  return best.find(({ lang }) => lang === window.navigator?.language) ?? best[0];
}

export const canSpeak = () => Boolean(localVoice());

const stopSpeaking = () => window.speechSynthesis?.cancel();

/** Otherwise a square's dash can be read as "minus", and its letter as a word. @param {string} words */
function spelledOut(words) {
  const own = letters === language || !hasOwnLetters(language);
  const names = own ? t("row-letters-spoken").split(/\s+/) : [];
  return words.replace(/(\p{Lu})-(\d+)/gu, (_, letter, column) => {
    return `${names[LANGUAGES[letters]?.letters.indexOf(letter)] ?? letter}, ${column}`;
  });
}

/**
 * Say this in place of anything still being said.
 * @param {string} words
 */
export function speak(words) {
  stopSpeaking();
  const voice = localVoice();
  if (!voice || !words || !setting("sound")) return;
  const utterance = new SpeechSynthesisUtterance(spelledOut(words));
  Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
  speechSynthesis.speak(utterance);
}

/**
 * Fall silent when muted or left, and tell when voices arrive, as some do only once asked for.
 * @param {AbortSignal} signal
 * @param {() => void} onVoices
 */
export function setUpVoice(signal, onVoices) {
  signal.addEventListener("abort", stopSpeaking);
  settings.addEventListener("change", () => setting("sound") || stopSpeaking(), { signal });
  window.speechSynthesis?.addEventListener?.("voiceschanged", onVoices, { signal });
  // Safari will speak by itself only after it has once spoken from within a tap.
  function unlock() {
    const voice = localVoice();
    if (!voice) return;
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice }));
    document.removeEventListener("click", unlock);
  }
  document.addEventListener("click", unlock, { signal });
  localVoice();
}
