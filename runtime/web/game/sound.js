// A few soft tones, made on the spot so that there is nothing to download.

import { settings } from "../saves/settings.js";

/** Semitones from A4, played one after another. */
const TUNES = { digit: [7], note: [14], mistake: [-14, -16], area: [7, 10, 15], finish: [3, 7, 10, 15, 19, 22] };

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof TUNES} tune */
export function playSound(tune) {
  // Opening the audio device can take longer than a frame, so the move is drawn first.
  if (settings.sound && globalThis.AudioContext) setTimeout(sound, audio ? 0 : 30, TUNES[tune]);
}

/** @param {number[]} semitones */
function sound(semitones) {
  const output = (audio ??= new AudioContext());
  if (output.state !== "running") output.resume().catch(() => {});
  const length = semitones.length > 2 ? 0.5 : 0.12;
  semitones.forEach((semitone, index) => {
    const start = output.currentTime + index * 0.085;
    const tone = new OscillatorNode(output, { frequency: 440 * 2 ** (semitone / 12) });
    const volume = new GainNode(output, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.05, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(volume).connect(output.destination);
    tone.start(start);
    tone.stop(start + length);
  });
}
