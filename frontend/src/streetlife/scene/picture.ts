import type { Scene, Weather } from "../engine/vocabulary";

/** Enough to give someone the same look wherever they are shown. */
export interface Person {
  /** The first city, and the index of their name in it. */
  from: string;
  name: number;
  age: number;
}

export interface Picture {
  city: string;
  spot: string;
  scene: Scene;
  /** Morning, afternoon or night. */
  phase: 0 | 1 | 2;
  weather: Weather;
  festival?: boolean;
  person?: Person;
  /** The id of the last action, which may leave something lying beside them. */
  doing?: string | null;
  dog?: boolean;
  /** For a life that is over: they walk away, leave a candle behind, or leave nothing. */
  fate?: "escaped" | "died" | "taken";
}
