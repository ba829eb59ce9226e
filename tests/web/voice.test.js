import assert from "node:assert/strict";
import { test } from "node:test";
import { canSpeak, speak } from "../../src/redpeg/web/static/play/aloud/table/voice.js";

const apple = (name, voiceURI) => ({
  name,
  voiceURI,
  lang: "en-US",
  localService: true,
  default: true,
});
const NOVELTIES = [
  apple("Albert", "com.apple.speech.synthesis.voice.Albert"),
  apple("Mauvaises nouvelles", "com.apple.speech.synthesis.voice.BadNews"),
  apple("Grandma", "com.apple.eloquence.en-US.Grandma"),
];

test("a novelty voice never calls a shot, though Safari says that each is the default", () => {
  const [voices, spoken] = [[...NOVELTIES], []];
  globalThis.SpeechSynthesisUtterance = class {};
  globalThis.speechSynthesis = {
    getVoices: () => voices,
    cancel() {},
    speak: ({ voice }) => spoken.push(voice.name),
  };
  globalThis.window = globalThis;
  assert.equal(canSpeak(), false);
  voices.push(apple("Samantha", "com.apple.voice.compact.en-US.Samantha"));
  speak("D-4");
  assert.deepEqual(spoken, ["Samantha"]);
});
