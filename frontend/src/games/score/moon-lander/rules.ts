import { clamp, type Point } from "../../engine/exact";
import { award, cue, type Input, type Rules, type State, seconds, WIDTH } from "../../engine/rules";

export const SAFE_SPEED = 1.7;
export const TANK = 130;
export const FLIGHTS = 6;
export const GROUND = 490;
const GRAVITY = 0.04;
const BURN = 0.11;
const NUDGE = 0.07;
/** The most for each of fuel saved, a soft landing and the middle of the pad. */
const BONUS = 30;

export interface Pad extends Point {
  reach: number;
  points: number;
}

export interface Flight {
  ship: Point;
  speed: Point;
  pads: Pad[];
  wind: number;
  fuel: number;
  burning: boolean;
  steering: number;
  crashed: boolean;
  /** Counts down once the flight has ended. */
  wait: number;
}

export interface MoonPost extends State, Flight {
  flight: number;
}

function nextFlight({ dice }: State, flight: number): Flight {
  const side = dice.pick([-1, 1]);
  return {
    ship: { x: 180, y: 90 },
    speed: { x: dice.between(-0.15, 0.15) * flight, y: 0 },
    pads: [
      { x: 180 + side * dice.whole(55, 100), y: 450, reach: 56 - flight * 3, points: 20 },
      {
        x: 180 - side * dice.whole(85, 135),
        y: dice.whole(370, 440),
        reach: 28 - flight * 2,
        points: 40,
      },
    ],
    wind: dice.pick([-1, 1]) * flight * 0.006,
    fuel: TANK,
    burning: false,
    steering: 0,
    crashed: false,
    wait: 0,
  };
}

function fly(state: MoonPost, input: Input): void {
  const { ship, speed } = state;
  state.burning = state.fuel > 0 && input.held("action");
  state.steering = Number(input.held("right")) - Number(input.held("left"));
  if (state.burning) state.fuel -= 1;
  if (state.burning && state.tick % 5 === 0) cue(state, "burn", ship.x, ship.y);
  speed.x = (speed.x + state.steering * NUDGE + state.wind) * 0.98;
  // Each flight carries a heavier sack.
  speed.y += GRAVITY + state.flight * 0.003 - (state.burning ? BURN : 0);
  ship.x = clamp(ship.x + speed.x, 16, WIDTH - 16);
  ship.y = Math.max(50, ship.y + speed.y);
  if (ship.y === 50) speed.y = 0;
}

function touchDown(state: MoonPost): void {
  const { ship, speed } = state;
  const pad = state.pads.find(({ x, reach }) => Math.abs(ship.x - x) < reach + 4);
  if (ship.y < (pad?.y ?? GROUND)) return;
  const isOnTop = pad !== undefined && ship.y < pad.y + 8;
  state.wait = seconds(1);
  state.burning = false;
  state.steering = 0;
  state.crashed = !isOnTop || speed.y > SAFE_SPEED;
  if (pad && !state.crashed) {
    const softness = 1 - speed.y / SAFE_SPEED;
    const neatness = Math.max(0, 1 - Math.abs(ship.x - pad.x) / pad.reach);
    const bonus = Math.round(BONUS * (state.fuel / TANK + softness + neatness));
    award(state, pad.points + bonus, "land", ship.x, ship.y - 40);
  } else cue(state, "crash", ship.x, ship.y - 20, isOnTop ? "Too fast" : "Missed");
}

export default {
  init: (start) => ({ ...start, ...nextFlight(start, 0), flight: 0 }),

  step(state, input) {
    if (state.wait === 0) {
      fly(state, input);
      touchDown(state);
    } else if (state.wait > 1) state.wait -= 1;
    else if (state.flight === FLIGHTS - 1) state.over = true;
    else {
      state.flight += 1;
      Object.assign(state, nextFlight(state, state.flight));
    }
  },
} satisfies Rules<MoonPost>;
