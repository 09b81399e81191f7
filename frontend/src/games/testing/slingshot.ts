import type { Point } from "../engine/exact";
import type { State } from "../engine/rules";
import { FULL_PULL, type Slingshot } from "../physics/slingshot";
import { type Player, rest, touch } from "./players";

const AIMING_TICKS = 24;

/** A player who drags back for the shot that `plan` gives, if any, and lets go once `isClear`. */
export function shooting<S extends State & Slingshot>(
  plan: (state: S) => Point | null,
  isClear: (state: S, aim: Point) => boolean = () => true,
): Player<S> {
  return () => {
    let aim: Point | null = null;
    let aimed = 0;
    return (state) => {
      const { anchor } = state;
      if (!anchor) [aim, aimed] = [plan(state), 0];
      if (!aim) return rest;
      if (!anchor) return touch(180, 270);
      aimed += 1;
      if (aimed > AIMING_TICKS && isClear(state, aim)) return rest;
      return touch(anchor.x - aim.x * FULL_PULL, anchor.y - aim.y * FULL_PULL);
    };
  };
}
