import { clamp, range } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const LANES = 4;
export const CAR_Y = 410;
const CAR = { width: 36, length: 62 };

export interface Thing {
  lane: number;
  y: number;
  kind: "car" | "cash";
  paint: number;
}

export interface Getaway extends State {
  lane: number;
  x: number;
  things: Thing[];
  /** The lane left open in the last row of traffic. */
  open: number;
  travelled: number;
  nextRowAt: number;
  boosting: boolean;
  lives: number;
  /** Ticks of safety after a crash. */
  dazed: number;
}

export function laneX(lane: number): number {
  return 84 + lane * 64;
}

function addRow(state: Getaway): void {
  const { dice } = state;
  state.open = clamp(state.open + dice.whole(-2, 2), 0, LANES - 1);
  const others = dice.shuffled(range(LANES).filter((lane) => lane !== state.open));
  const cars = dice.whole(1, Math.min(3, 1 + Math.floor(state.tick / seconds(10))));
  for (const lane of others.slice(0, cars))
    state.things.push({ lane, y: -60, kind: "car", paint: dice.whole(0, 3) });
  state.things.push({ lane: state.open, y: -60, kind: "cash", paint: 0 });
  state.nextRowAt += 270;
}

function meet(state: Getaway, thing: Thing): void {
  if (thing.kind === "cash") award(state, state.boosting ? 8 : 4, "cash", state.x, CAR_Y - 40);
  else {
    state.lives -= 1;
    state.over = state.lives === 0;
    state.dazed = seconds(1.5);
    cue(state, "crash", state.x, CAR_Y - 30);
  }
  state.things = state.things.filter((other) => other !== thing);
}

export default {
  init: (start) => ({
    ...start,
    lane: 1,
    x: laneX(1),
    things: [],
    open: 1,
    travelled: 0,
    nextRowAt: 0,
    boosting: false,
    lives: 3,
    dazed: 0,
  }),

  step(state, input) {
    const steer = Number(input.pressed("right")) - Number(input.pressed("left"));
    state.lane = clamp(state.lane + steer, 0, LANES - 1);
    state.x += clamp(laneX(state.lane) - state.x, -18, 18);
    state.dazed = Math.max(0, state.dazed - 1);
    state.boosting = input.held("action") && state.dazed === 0;
    if (input.pressed("action")) cue(state, "boost", state.x, CAR_Y + 30);
    const pace = (5 + state.tick / 380) * (state.boosting ? 1.4 : 1);
    state.travelled += pace;
    if (state.travelled >= state.nextRowAt) addRow(state);
    for (const thing of state.things) {
      thing.y += pace;
      const touching =
        Math.abs(thing.y - CAR_Y) < CAR.length - 10 &&
        Math.abs(laneX(thing.lane) - state.x) < CAR.width;
      if (touching && (thing.kind === "cash" || state.dazed === 0)) meet(state, thing);
    }
    if (state.things[0]?.y > 600) state.things.shift();
  },
} satisfies Rules<Getaway>;
