import type { Life } from "../engine/life";
import type { Written } from "../engine/vocabulary";

/** What all the finished lives on a device add up to. */
export interface Career {
  lives: number;
  escapes: number;
  days: number;
  bestScore: number;
  cities: string[];
  endings: string[];
  /** The ids of the achievements earned, oldest first. */
  earned: string[];
}

export interface Progress {
  done: number;
  goal: number;
}

export interface Achievement extends Written<"title" | "text"> {
  /** Careers keep it, so it never changes. */
  id: string;
  scope: "life" | "career";
  /** Asked when a life ends. The career already counts that life. */
  test(life: Life, career: Career): boolean;
  /** A goal that spans lives says how far along it is. */
  progress?(career: Career): Progress;
}
