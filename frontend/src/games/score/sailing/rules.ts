import { angleOf, clamp, cos, distance, mix, type Point, sin, wrapped } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

/** The sail gives nothing within this angle of the wind. */
export const NO_GO = 0.6;
export const GUST_RADIUS = 56;
export const BANK_RADIUS = 30;
const HELM = 0.11;
const TOP_SPEED = 3.8;
const BANK_PLACES = [180, 55, 305];

export interface Sailing extends State {
  boat: Point;
  heading: number;
  speed: number;
  /** The direction that the wind comes from. */
  wind: number;
  buoy: Point;
  rounded: number;
  roundedAt: number;
  gust: Point;
  banks: Point[];
  wake: Point[];
}

/** The share of its top speed that the boat makes at an angle to the wind. */
export function drive(offWind: number): number {
  const angle = Math.abs(offWind);
  return (
    clamp((angle - NO_GO) / 0.2, 0.04, 0.8) + 0.2 * sin(angle) * sin(angle) * Number(angle > NO_GO)
  );
}

function round(state: Sailing): void {
  const { dice, buoy } = state;
  const wasUpwind = buoy.y < 270;
  const spare = (wasUpwind ? 14 : 7) - (state.tick - state.roundedAt) / seconds(1);
  state.roundedAt = state.tick;
  award(state, 5 + Math.max(0, Math.round(spare * 3)), "buoy", buoy.x, buoy.y);
  state.rounded += 1;
  state.buoy = {
    x: dice.whole(70, 290),
    y: wasUpwind ? dice.whole(410, 460) : dice.whole(110, 150),
  };
  if (state.rounded % 2 === 0 && state.banks.length < BANK_PLACES.length) {
    state.banks.push({ x: BANK_PLACES[state.banks.length], y: dice.whole(220, 340) });
  }
}

function sail(state: Sailing): void {
  const { boat, heading } = state;
  const isGusting = distance(boat, state.gust) < GUST_RADIUS;
  const isAground = state.banks.some((bank) => distance(boat, bank) < BANK_RADIUS);
  const best = TOP_SPEED * drive(wrapped(heading - state.wind)) * (isGusting ? 1.6 : 1);
  if (isAground && state.speed > 1.2) cue(state, "aground", boat.x, boat.y, "Aground");
  state.speed = Math.min(mix(state.speed, best, 0.05), isAground ? 0.9 : 9);
  boat.x = clamp(boat.x + cos(heading) * state.speed, 14, 346);
  boat.y = clamp(boat.y + sin(heading) * state.speed, 70, 526);
  if (state.tick % 3 === 0) state.wake = [{ ...boat }, ...state.wake.slice(0, 13)];
}

function blow(state: Sailing): void {
  const swing = Math.min(0.45, state.tick / seconds(80));
  state.wind = -Math.PI / 2 + swing * sin(state.tick / 75);
  state.gust.y += 1.2;
  if (state.gust.y > 600) state.gust = { x: state.dice.whole(60, 300), y: -50 };
}

export default {
  init: (start) => ({
    ...start,
    boat: { x: 90, y: 430 },
    heading: -Math.PI / 2,
    speed: 0,
    wind: -Math.PI / 2,
    buoy: { x: start.dice.whole(200, 260), y: 160 },
    rounded: 0,
    roundedAt: 0,
    gust: { x: 260, y: 60 },
    banks: [],
    wake: [],
  }),

  step(state, input) {
    const { boat } = state;
    const before = wrapped(state.heading - state.wind);
    if (input.held("touch") && distance(boat, input) > 12) {
      const wanted = angleOf(input.x - boat.x, input.y - boat.y);
      state.heading += clamp(wrapped(wanted - state.heading), -HELM, HELM);
    }
    if (before * wrapped(state.heading - state.wind) < 0) cue(state, "tack", boat.x, boat.y);
    blow(state);
    sail(state);
    if (distance(boat, state.buoy) < 28) round(state);
  },
} satisfies Rules<Sailing>;
