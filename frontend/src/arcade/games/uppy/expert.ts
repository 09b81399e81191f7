import { BUTTONS } from "../../../games/engine/rules";
import type { Demands } from "../../../games/testing/person";
import { type Player, touch } from "../../../games/testing/players";
import { GRAVITY } from "./rules";
import { cloudTicks, type Ledge, ledgeX, thingX, type Uppy } from "./tower";

/** Where the ledge will be when Uppy comes down to it, if he can get there in time. */
function landing(state: Uppy, ledge: Ledge): number | null {
  const spare = state.dy * state.dy + 2 * GRAVITY * (state.y - ledge.y);
  if (spare < (ledge.y > state.y ? 25 : 0) || ledge.gone || ledge.kind === "thorns") return null;
  const ticks = (state.dy + Math.sqrt(spare)) / GRAVITY;
  if (ticks < 0 || ledge.y < state.flood) return null;
  if (ledge.kind === "cloud" && cloudTicks(ledge, state.tick + Math.round(ticks)) < 1) return null;
  const x = ledgeX(ledge, state.tick + ticks);
  return Math.abs(x - state.x) < ledge.reach + 8 + ticks * 6 ? x : null;
}

export default (() => (state) => {
  const reachable = state.ledges.filter((ledge) => landing(state, ledge) !== null);
  const best = reachable.sort((one, other) => other.y - one.y)[0];
  if (!best) {
    const flaps = state.dy < 0 && state.tick % 2 === 0;
    return { x: 180, y: 400, buttons: BUTTONS.touch | (flaps ? BUTTONS.action : 0) };
  }
  const danger = state.things.find((thing) => {
    const harms = thing.kind === "icicle" || (thing.kind === "wasp" && state.dy > 0);
    const above = thing.y - state.y;
    return (
      harms && !thing.gone && above > 0 && above < 130 && Math.abs(thingX(thing) - state.x) < 45
    );
  });
  if (danger) return touch(state.x + (state.x < thingX(danger) ? -40 : 40), 400);
  return touch(landing(state, best) ?? 180, 400);
}) satisfies Player<Uppy>;

export const demands: Demands<Uppy> = { lags: true, misjudges: 8 };
