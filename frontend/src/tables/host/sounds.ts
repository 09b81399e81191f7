import type { Note, Schemas } from "../../shell";

type Cue = NonNullable<Schemas["TableFrame"]["cue"]>;

function taps(pitches: number[], gap: number, seconds: number, wave: OscillatorType): Note[] {
  return pitches.map((hertz, index) => ({ hertz, at: index * gap, seconds, wave }));
}

export const SOUNDS: Record<Cue, Note[]> = {
  move: taps([240, 170], 0.02, 0.07, "triangle"),
  capture: taps([420, 260, 150], 0.045, 0.1, "square"),
  dice: taps([700, 520, 820, 460, 640], 0.055, 0.03, "square"),
  card: taps([1100, 380], 0.025, 0.04, "sawtooth"),
  draw: taps([300, 420, 560], 0.025, 0.04, "sawtooth"),
  chips: taps([2100, 2500, 1900], 0.05, 0.04, "sine"),
  score: taps([523, 659, 880], 0.08, 0.16, "triangle"),
};
