import type { Note } from "../../shell/effects/sound";
import type { Point } from "./exact";
import type { Pen } from "./Pen";
import type { State } from "./rules";

/** What the host does when the rules give a cue. */
export interface Effect {
  notes?: Note[];
  /** The colour of a burst of sparks. */
  sparks?: string;
  shake?: boolean;
}

export interface View<S extends State> {
  /** Paints the whole stage. The host draws the score and `status` above it. */
  draw(pen: Pen, state: S): void;
  /** A few words, such as "3 arrows left". */
  status(state: S): string;
  effects: Record<string, Effect>;
  /** The spots that the number keys touch, from 1, where a cursor would be too slow. */
  keys?(state: S): Point[];
}

/** Pitches in hertz, one after another. */
export function tune(wave: OscillatorType, stepSeconds: number, ...pitches: number[]): Note[] {
  return pitches.map((hertz, index) => {
    return { hertz, at: index * stepSeconds, seconds: stepSeconds * 1.8, wave };
  });
}
