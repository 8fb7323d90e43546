import { settings } from './settings.ts';

/** A pitch in hertz, and when it starts and how long it rings, in seconds. */
type Note = readonly [pitch: number, start: number, length: number];

/** Synthesised, so there is nothing to download. */
const SOUNDS = {
  card: [[880, 0, 0.04]],
  shuffle: [700, 820, 760, 900, 800].map((pitch, index): Note => [pitch, index * 0.045, 0.03]),
  gather: [
    [620, 0, 0.05],
    [470, 0.06, 0.07],
  ],
  disc: [
    [260, 0.16, 0.09],
    [300, 0.27, 0.04],
  ],
  win: [523, 659, 784].map((pitch, index): Note => [pitch, 0.2 + index * 0.11, 0.4]),
  loss: [392, 311].map((pitch, index): Note => [pitch, 0.2 + index * 0.16, 0.4]),
} as const satisfies Record<string, readonly Note[]>;

export type Sound = keyof typeof SOUNDS;

const VOLUME = 0.08;
const SILENCE = 0.0001;

let audio: AudioContext | undefined;

export function playSound(sound: Sound): void {
  if (!settings.peek().sound) return;
  audio ??= new AudioContext();
  if (audio.state === 'suspended') {
    // Before the first tap a browser holds sounds back, and would then play them all at once.
    if (!navigator.userActivation?.hasBeenActive) return;
    void audio.resume();
  }
  for (const [frequency, delay, length] of SOUNDS[sound]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(SILENCE, start + length);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
