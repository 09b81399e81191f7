import type { Point } from "../engine/exact";
import type { State } from "../engine/rules";
import { type Player, rest, touch } from "./players";

/** A player who taps the spot that `choose` gives, if any, at most once in `pace` ticks. */
export function tapping<S extends State>(
  pace: number,
  choose: (state: S) => Point | null,
): Player<S> {
  return () => {
    let tappedAt = 0;
    return (state) => {
      const spot = state.tick - tappedAt >= pace ? choose(state) : null;
      if (!spot) return rest;
      tappedAt = state.tick;
      return touch(spot.x, spot.y);
    };
  };
}

/** A player who holds a finger on the spot that `choose` gives for `pace` ticks, then lets go. */
export function aiming<S extends State>(
  pace: number,
  choose: (state: S) => Point | null,
): Player<S> {
  return () => {
    let aim: { spot: Point; until: number } | null = null;
    return (state) => {
      if (aim && state.tick >= aim.until) aim = null;
      else if (!aim) {
        const spot = choose(state);
        aim = spot && { spot, until: state.tick + pace };
      }
      return aim ? touch(aim.spot.x, aim.spot.y) : rest;
    };
  };
}
