import type { Point } from "../engine/exact";
import type { State } from "../engine/rules";
import { type Player, rest, touch } from "./players";

/** A player who taps the spot that `choose` gives, if any, once in every `pace` ticks. */
export function tapping<S extends State>(
  pace: number,
  choose: (state: S) => Point | null,
): Player<S> {
  return () => (state) => {
    const spot = state.tick % pace === pace - 1 ? choose(state) : null;
    return spot ? touch(spot.x, spot.y) : rest;
  };
}
