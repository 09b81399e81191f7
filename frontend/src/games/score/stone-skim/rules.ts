import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const STONES = 4;
export const HOPS = { left: 85, right: 165 };
/** How many ticks early or late a press may be. */
export const WINDOW = 6;
export type Hop = keyof typeof HOPS;

export interface Float {
  x: number;
  isLog: boolean;
}

export interface StoneSkim extends State {
  stones: number;
  skips: number;
  /** Sinks at zero. Every skip costs some, and a badly timed one costs more. */
  spin: number;
  flight: { from: number; to: number; age: number; ticks: number } | null;
  /** A press that came just before the stone touched. */
  called: { hop: Hop; error: number } | null;
  floats: Float[];
  /** The tick from which the next stone can be thrown. */
  ready: number;
}
type Flight = NonNullable<StoneSkim["flight"]>;

function launch(state: StoneSkim, from: number, hop: Hop): void {
  const to = from + HOPS[hop];
  const ticks = Math.round(Math.max(13, 34 - state.skips) * (hop === "left" ? 0.9 : 1.1));
  state.flight = { from, to, age: 0, ticks };
  state.called = null;
  const [lily, log] = state.dice.shuffled([HOPS.left, HOPS.right]);
  state.floats = state.floats.filter(({ x }) => x === to);
  if (state.dice.chance(0.5)) state.floats.push({ x: to + lily, isLog: false });
  if (state.skips > 1 && state.dice.chance(0.55)) state.floats.push({ x: to + log, isLog: true });
}

function sink(state: StoneSkim, why: string): void {
  cue(state, "sink", 120, 350, why);
  state.flight = null;
  state.floats = [];
  state.stones -= 1;
  state.ready = state.tick + seconds(0.8);
  state.over = state.stones === 0;
}

function skip(state: StoneSkim, flight: Flight, hop: Hop, error: number): void {
  const onLily = state.floats.some(({ x }) => x === flight.to);
  state.skips += 1;
  state.spin -= 0.025 + Math.max(0, error - 1) * 0.03;
  award(state, (error <= 2 ? 2 : 1) + (onLily ? 3 : 0), onLily ? "lily" : "skip", 110, 350);
  if (state.spin <= 0) sink(state, `${state.skips} skips`);
  else launch(state, flight.to, hop);
}

function fly(state: StoneSkim, flight: Flight, hop?: Hop): void {
  flight.age += 1;
  const late = flight.age - flight.ticks;
  if (hop && late >= -WINDOW) state.called ??= { hop, error: Math.abs(late) };
  else if (hop) {
    state.spin -= 0.15;
    cue(state, "early", 110, 290, "Too soon");
  }
  if (late < 0) return;
  if (state.floats.some(({ x, isLog }) => isLog && x === flight.to)) sink(state, "Clonk!");
  else if (state.called) skip(state, flight, state.called.hop, state.called.error);
  else if (late >= WINDOW) sink(state, "Too late");
}

export default {
  init: (start) => ({
    ...start,
    stones: STONES,
    skips: 0,
    spin: 1,
    flight: null,
    called: null,
    floats: [],
    ready: 0,
  }),

  step(state, input) {
    const hop = (["left", "right"] as const).find((button) => input.pressed(button));
    if (state.flight) fly(state, state.flight, hop);
    else if (hop && state.tick >= state.ready) {
      state.skips = 0;
      state.spin = 1;
      launch(state, 0, hop);
      cue(state, "throw", 110, 330);
    }
  },
} satisfies Rules<StoneSkim>;
