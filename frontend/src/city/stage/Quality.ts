import { signal } from "@preact/signals";

export interface Level {
  pixelRatio: number;
  /** How far from the camera small triangles are drawn. */
  detail: number;
  /** Otherwise shadows are drawn again only when the view or the town changes. */
  liveShadows: boolean;
}

export const LEVELS: readonly Level[] = [
  { pixelRatio: 2, detail: 42, liveShadows: true },
  { pixelRatio: 1.5, detail: 42, liveShadows: false },
  { pixelRatio: 1.25, detail: 38, liveShadows: false },
  { pixelRatio: 1, detail: 34, liveShadows: false },
];

/** Slower than a phone that saves its battery by drawing 30 frames a second. */
const SLOW_FRAME_MS = 38;
const STRUGGLING_FRAME_MS = 80;
const VERDICT_MS = 1500;
const FEWEST_FRAMES = 3;

/** Steps down while frames are slow. It never steps up, since that would flicker to and fro. */
export class Quality {
  index = 0;
  /** Set once even the plainest level has proved too slow to enjoy. */
  readonly isStruggling = signal(false);
  private frames: number[] = [];

  get level(): Level {
    return LEVELS[this.index];
  }

  /** Note the time between two frames in a row, and say whether the level changed. */
  record(milliseconds: number): boolean {
    this.frames.push(milliseconds);
    const total = this.frames.reduce((sum, frame) => sum + frame);
    if (total < VERDICT_MS || this.frames.length < FEWEST_FRAMES) return false;
    const median = this.frames.sort((a, b) => a - b)[this.frames.length >> 1];
    this.frames = [];
    const isPlainest = this.index === LEVELS.length - 1;
    if (isPlainest && median >= STRUGGLING_FRAME_MS) this.isStruggling.value = true;
    if (median < SLOW_FRAME_MS || isPlainest) return false;
    this.index += 1;
    return true;
  }
}
