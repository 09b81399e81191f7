import { remembered } from "../remembered";

export interface Note {
  hertz: number;
  /** Seconds after the tune starts. */
  at: number;
  seconds: number;
  wave?: OscillatorType;
}

const VOLUME = 0.12;
const ATTACK_SECONDS = 0.008;

function run(pitches: number[], stepSeconds: number, wave?: OscillatorType): Note[] {
  return pitches.map((hertz, index) => ({
    hertz,
    at: index * stepSeconds,
    seconds: stepSeconds * 1.8,
    wave,
  }));
}

const TUNES = {
  tap: run([520], 0.03),
  beep: run([880], 0.06, "sine"),
  alert: run([784, 988, 784, 988], 0.11, "square"),
  coin: run([988, 1319], 0.08),
  point: run([659, 880], 0.09),
  miss: run([330, 247], 0.1),
  win: run([523, 659, 784, 1047, 784, 1047], 0.11),
  lose: run([392, 349, 311, 262], 0.18),
};

const enabled = remembered("sound", false);
let context: AudioContext | undefined;

function notes(tune: Note[]): void {
  // Before the first tap a browser would queue the notes, then play them all at once.
  if (!enabled.peek() || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  void context.resume();
  for (const { hertz, at, seconds, wave = "triangle" } of tune) {
    const start = context.currentTime + at;
    const voice = new OscillatorNode(context, { type: wave, frequency: hertz });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(VOLUME, start + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    voice.connect(envelope).connect(context.destination);
    voice.start(start);
    voice.stop(start + seconds);
  }
}

/** Synthesized, so there is nothing to download. Silent until the player switches it on. */
export const sound = {
  enabled,
  notes,
  play: (name: keyof typeof TUNES): void => notes(TUNES[name]),
};
