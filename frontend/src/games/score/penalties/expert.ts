import { mix, range } from "../../engine/exact";
import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { CARRY, failureOf, kickOf, type Penalties, SPOT } from "./rules";

const POINTS = 25;

export default (() => (state) => {
  if (state.kick || state.swipe.length === POINTS) return rest;
  const swipes = [40, -40, 0].map((bulge) =>
    range(POINTS).map((index) => {
      const share = index / (POINTS - 1);
      const x = mix(SPOT.x, state.hoop.x, share / CARRY) + bulge * 4 * share * (1 - share);
      return { x, y: mix(SPOT.y, state.hoop.y, share / CARRY) };
    }),
  );
  const scoring = swipes.find((swipe) => {
    const kick = kickOf(swipe, state.taken);
    return kick && !failureOf(state, kick);
  });
  const { x, y } = (scoring ?? swipes[0])[state.swipe.length];
  return touch(x, y);
}) satisfies Player<Penalties>;

export const demands: Demands<Penalties> = { choosing: 1, misjudges: 8 };
