import type { Match, Play } from "../types";

/** How long into a play the ball arrives or the punch lands. */
export const IMPACT_SECONDS = 1.4;

/** All that a frame depends on, so a scene can join a match at any point. */
export interface Moment {
  play: Play;
  previous: Play;
  /** Seconds into `play`. */
  elapsed: number;
  /** Drives idle motion. It stands still under reduced motion. */
  beat: number;
}

export type SceneProps = Moment & { match: Match };

export interface Point {
  x: number;
  y: number;
}

const WAITING: Play = {
  at: 0,
  clock: "",
  kind: "start",
  side: "home",
  x: 50,
  y: 50,
  score: { home: 0, away: 0 },
  energy: { home: 100, away: 100 },
  text: "",
  banner: "",
};

export function lineUp(): Moment {
  return { play: WAITING, previous: WAITING, elapsed: 0, beat: 0 };
}

/** With `still`, each play is one picture, taken as it lands. */
export function momentAt(plays: Play[], time: number, still: boolean): Moment {
  const begun = plays.filter((play) => play.at + (still ? IMPACT_SECONDS : 0) <= time);
  const play = begun.at(-1) ?? WAITING;
  const previous = begun.at(-2) ?? WAITING;
  if (still) return { play, previous, elapsed: IMPACT_SECONDS, beat: 0 };
  return { play, previous, elapsed: time - play.at, beat: time };
}

/** Eases from 0 to 1 as `value` goes from `start` to `end`. */
export function phase(value: number, start: number, end: number): number {
  const part = Math.min(Math.max((value - start) / (end - start), 0), 1);
  return part * part * (3 - 2 * part);
}

export function mix(from: number, to: number, part: number): number {
  return from + (to - from) * part;
}

export function between(from: Point, to: Point, part: number): Point {
  return { x: mix(from.x, to.x, part), y: mix(from.y, to.y, part) };
}

const SKINS = ["#6b4226", "#e8b48c", "#8d5a36", "#c68a5b", "#4e2f1c"];

export function skin(index: number): string {
  return SKINS[index % SKINS.length];
}
