// The table's sounds are made in code, so that there is nothing to fetch.
import { hasSound } from "../store/preferences.js";
import type { Moment } from "./moment.js";

type Cue = Moment | "turn";

interface Sound {
  /** In hertz, one after another. */
  readonly notes: readonly number[];
  /** In seconds: between the notes, and how long each rings. */
  readonly apart: number;
  readonly ringing: number;
  readonly wave: OscillatorType;
  /** In milliseconds, on and off by turns. */
  readonly vibration: readonly number[];
}

const SOUNDS: Readonly<Record<Cue, Sound>> = {
  throw: { notes: [930, 620, 1100, 740, 560], apart: 0.06, ringing: 0.025, wave: "triangle", vibration: [] },
  bust: { notes: [233, 156], apart: 0.14, ringing: 0.3, wave: "triangle", vibration: [120] },
  bank: { notes: [659, 988], apart: 0.08, ringing: 0.25, wave: "sine", vibration: [20] },
  bonus: { notes: [659, 831, 988, 1319], apart: 0.07, ringing: 0.3, wave: "sine", vibration: [20, 50, 20] },
  win: {
    notes: [523, 659, 784, 1047, 1319],
    apart: 0.12,
    ringing: 0.6,
    wave: "triangle",
    vibration: [40, 60, 40, 60, 120],
  },
  turn: { notes: [784, 1175], apart: 0.15, ringing: 0.45, wave: "sine", vibration: [80, 80, 80] },
};

const LOUDNESS = 0.15;

let audio: AudioContext | undefined;

/** A browser allows neither sound nor vibration before the first tap or key, and Safari lets sound start only within one. */
function allowSound(): void {
  if (!hasSound.peek()) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

export function allowSoundOnTouch(): void {
  for (const touch of ["click", "keyup"])
    addEventListener(touch, () => navigator.userActivation.isActive && allowSound());
}

export function sound(cue: Cue): void {
  if (!audio || !hasSound.peek()) return;
  const { notes, apart, ringing, wave, vibration } = SOUNDS[cue];
  if (vibration.length > 0) navigator.vibrate?.([...vibration]);
  // Notes would pile up in a suspended context, and all sound when it woke.
  if (audio.state !== "running") return;
  for (const [place, frequency] of notes.entries()) {
    const start = audio.currentTime + place * apart;
    const [tone, volume] = [new OscillatorNode(audio, { type: wave, frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(0.001, start + ringing);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ringing);
  }
}
