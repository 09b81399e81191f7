import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const MOVES = ["left", "right", "down"] as const;
export type Move = (typeof MOVES)[number];
const BREATH = 6;

export interface Call {
  /** A feint is to be left alone; an opening follows a duck, and is worth most. */
  kind: "pad" | "swing" | "feint" | "opening";
  side: "left" | "right";
  /** Below zero until it is shown. */
  age: number;
  window: number;
}

export interface BoxingPads extends State {
  call: Call;
  calls: number;
  breath: number;
  streak: number;
  move: Move;
  movedAt: number;
}

export function answerTo({ kind, side }: Call): Move | null {
  if (kind === "feint") return null;
  return kind === "swing" ? "down" : side;
}

function nextCall(state: BoxingPads, wait: number, isOpening = false): void {
  const { dice } = state;
  state.calls += 1;
  const kinds: Call["kind"][] = ["pad", "pad", "swing", "pad", "feint"];
  const kind = isOpening ? "opening" : dice.pick(kinds.slice(0, 2 + Math.floor(state.calls / 3)));
  const window = Math.max(seconds(0.6), seconds(1.6) - Math.floor(state.calls * 0.7));
  state.call = { kind, side: dice.pick(["left", "right"] as const), age: -wait, window };
}

function fail(state: BoxingPads, why: string): void {
  state.breath -= 1;
  state.streak = 0;
  state.over = state.breath === 0;
  cue(state, "clipped", 180, 300, why);
  nextCall(state, seconds(0.9));
}

function succeed(state: BoxingPads): void {
  const { kind, side } = state.call;
  state.streak += 1;
  const points = (kind === "opening" ? 5 : 2) + Math.min(2, Math.floor(state.streak / 8));
  award(state, points, kind, side === "left" ? 96 : 264, 220);
  nextCall(state, kind === "swing" ? 8 : state.dice.whole(9, 20), kind === "swing");
}

export default {
  init: (start) => ({
    ...start,
    call: { kind: "pad", side: "left", age: -seconds(1), window: seconds(3) },
    calls: 0,
    breath: BREATH,
    streak: 0,
    move: "left",
    movedAt: -99,
  }),

  step(state, input) {
    const { call } = state;
    call.age += 1;
    const moves = MOVES.filter((move) => input.pressed(move));
    if (moves.length > 0) {
      state.move = moves[0];
      state.movedAt = state.tick;
    }
    if (call.age < 0) return;
    if (moves.length === 1 && moves[0] === answerTo(call)) succeed(state);
    else if (moves.length > 0) fail(state, call.kind === "feint" ? "A feint!" : "Wrong move");
    else if (call.age >= call.window && call.kind === "feint") succeed(state);
    else if (call.age >= call.window) fail(state, "Too slow");
  },
} satisfies Rules<BoxingPads>;
