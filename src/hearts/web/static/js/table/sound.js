// Sound effects, synthesised with Web Audio.

import { settings } from "../lib/settings.js";

/** @typedef {[hertz: number, start: number, length: number]} Note */

/** @param {number[]} pitches @param {number} gap @param {number} length @returns {Note[]} */
const sequence = (pitches, gap, length) => pitches.map((hertz, index) => [hertz, index * gap, length]);

const CUES = {
  deal: sequence([330, 294, 349, 311, 370, 330, 392], 0.07, 0.05),
  choose: sequence([587], 0, 0.06),
  card: sequence([196, 147], 0.015, 0.07),
  pass: sequence([392, 494, 587], 0.06, 0.12),
  sweep: sequence([294, 262, 220], 0.04, 0.08),
  refuse: sequence([165, 156], 0.09, 0.1),
  hurry: sequence([880, 880], 0.16, 0.08),
  broken: sequence([1319, 1245, 932, 622], 0.07, 0.4),
  queen: sequence([220, 208, 156, 110], 0.16, 0.55),
  moon: sequence([392, 494, 587, 740, 880, 1175, 1480], 0.14, 1.3),
  fanfare: sequence([523, 659, 784, 1047], 0.11, 0.6),
};

const VOLUME = 0.07;

/** @type {AudioContext | undefined} */
let context;

/** Called at load, as opening the device is slow, and in each gesture, as iOS starts audio only then. */
export function wakeSound() {
  if (!settings.sound || !window.AudioContext) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume();
}

/** @param {keyof typeof CUES} cue */
export function sound(cue) {
  if (!settings.sound || context?.state !== "running") return;
  for (const [frequency, offset, length] of CUES[cue]) {
    const start = context.currentTime + offset;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.006);
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
    const voice = new OscillatorNode(context, { type: "triangle", frequency });
    voice.connect(envelope).connect(context.destination);
    voice.start(start);
    voice.stop(start + length);
  }
}
