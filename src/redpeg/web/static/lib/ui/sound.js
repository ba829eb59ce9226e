/** The game's sounds, made on the spot from tones and noise. */

import { setting } from "../browser/settings.js";

/** @type {AudioContext | undefined} */
let context;

/**
 * A volume that starts at `loudness` and dies away.
 * @param {AudioContext} audio
 * @param {number} start
 * @param {number} seconds
 * @param {number} loudness
 */
function fading(audio, start, seconds, loudness) {
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(loudness, start + 0.01);
  volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  volume.connect(audio.destination);
  return volume;
}

/**
 * @param {AudioContext} audio
 * @param {{ from: number, to?: number, seconds: number, after?: number, loudness?: number }} note
 */
function tone(audio, { from, to = from, seconds, after = 0, loudness = 0.14 }) {
  const start = audio.currentTime + after;
  const source = new OscillatorNode(audio, { type: "triangle" });
  source.frequency.setValueAtTime(from, start);
  source.frequency.exponentialRampToValueAtTime(to, start + seconds);
  source.connect(fading(audio, start, seconds, loudness));
  source.start(start);
  source.stop(start + seconds);
}

/**
 * @param {AudioContext} audio
 * @param {{ from: number, to: number, seconds: number, loudness: number }} rush
 */
function noise(audio, { from, to, seconds, loudness }) {
  const start = audio.currentTime;
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i += 1) samples[i] = Math.random() * 2 - 1;
  const filter = new BiquadFilterNode(audio, { type: "lowpass" });
  filter.frequency.setValueAtTime(from, start);
  filter.frequency.exponentialRampToValueAtTime(to, start + seconds);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(filter).connect(fading(audio, start, seconds, loudness));
  source.start(start);
}

/**
 * @param {number[]} pitches
 * @param {number} gap Seconds between notes.
 */
const tune = (pitches, gap) => (/** @type {AudioContext} */ audio) => {
  for (const [i, from] of pitches.entries()) tone(audio, { from, seconds: 0.5, after: i * gap });
};

/** @satisfies {Record<string, (audio: AudioContext) => void>} */
const SOUNDS = {
  click: (audio) => tone(audio, { from: 700, to: 350, seconds: 0.06 }),
  miss: (audio) => {
    tone(audio, { from: 220, to: 620, seconds: 0.12 });
    noise(audio, { from: 4500, to: 600, seconds: 0.45, loudness: 0.12 });
  },
  hit: (audio) => {
    tone(audio, { from: 170, to: 45, seconds: 0.4, loudness: 0.4 });
    noise(audio, { from: 1800, to: 120, seconds: 0.5, loudness: 0.4 });
  },
  sunk: (audio) => {
    tone(audio, { from: 140, to: 30, seconds: 0.9, loudness: 0.45 });
    noise(audio, { from: 2400, to: 80, seconds: 1.1, loudness: 0.45 });
    for (const [i, from] of [420, 330, 250].entries()) {
      tone(audio, { from, to: from * 1.6, seconds: 0.12, after: 0.4 + i * 0.15 });
    }
  },
  turn: tune([784, 1047], 0.12),
  bonus: tune([1047, 1319, 1568, 2093], 0.06),
  won: tune([523, 659, 784, 1047, 784, 1047], 0.13),
  lost: tune([392, 330, 262], 0.24),
};

function wake() {
  if (!setting("sound") || !window.AudioContext) return undefined;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  return context;
}

// Safari starts sound only from within a tap, and stops it again after a call or a locked screen.
// A shot's sound comes later, with its answer.
for (const type of ["click", "keydown"]) globalThis.addEventListener?.(type, wake, true);

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  // Browsers refuse sound, with a warning, until the player has touched the page.
  const audio = (navigator.userActivation?.hasBeenActive ?? true) && wake();
  if (audio) SOUNDS[name](audio);
}
