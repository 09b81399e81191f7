import type { Schemas } from "../shell";

export type Move = Schemas["DanceWanted"]["move"];

export const MOVE_NAMES: Record<Move, string> = {
  groove: "Groove",
  hands_up: "Hands up",
  shaku_shaku: "Shaku shaku",
  disco_point: "Disco point",
  body_wave: "Body wave",
  gwara_gwara: "Gwara gwara",
  legwork: "Legwork",
  spin: "Spin",
};

export const MOVE_IDS = Object.keys(MOVE_NAMES) as Move[];

const BEATS_A_MINUTE = 120;
export const BEAT_SECONDS = 60 / BEATS_A_MINUTE;

/** The one clock that music, lights and dancers follow. Unlike the server's, it never jumps. */
export const secondsNow = (): number => performance.now() / 1000;

/** What a pose calls a regular who is its partner. */
export const regularKey = (index: number): string => `regular:${index}`;
