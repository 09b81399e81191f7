import type { Country } from "../../town/kinds";
import type { Kit } from "../kit/Kit";

/** A town's colours. */
export interface Palette {
  walls: readonly number[];
  roofs: readonly number[];
  glass: readonly number[];
  accents: readonly number[];
  leaves: readonly number[];
  grass: number;
  soil: number;
  paving: number;
  water: number;
}

/** What makes one building differ from the next of its kind. */
export interface Look {
  palette: Palette;
  country: Country;
  /** From 0 in the suburbs to 1 in the heart of a megacity, where towers are supertall. */
  stature: number;
  /** Repeatable, so the same lot always gets the same building. */
  random(): number;
  pick<T>(choices: readonly T[]): T;
}

/**
 * Draws a building and its grounds round the origin, inside its lot, with its front towards +z.
 * The lot's bare ground is already there, at y = 0.
 */
export type Model = (kit: Kit, look: Look) => void;
