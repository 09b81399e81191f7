import type { Dice } from "../../engine/dice";
import { clamp, range } from "../../engine/exact";
import { award, cue, type Input, type Rules, type State, seconds } from "../../engine/rules";

export const LANES = 7;
export const LIVES = 4;
export const HOP = 5;
/** Each lane is a loop of this length, wider than the stage. */
const LOOP = 540;
const RAFTS = 3;
export const SIDE_HOP = 36;
const DIVE_CYCLE = seconds(5.5);

export interface Lane {
  kind: "sand" | "logs" | "crocodiles";
  speed: number;
  span: number;
  offset: number;
  /** The raft that carries a mango, or -1. */
  mango: number;
}

export interface RiverCrossing extends State {
  /** The first and the last are the banks. */
  lanes: Lane[];
  x: number;
  row: number;
  furthest: number;
  /** Where the last hop began, and the tick at which it ends. */
  hop: { x: number; row: number; ends: number };
  crossings: number;
  lives: number;
}

export function rowY(row: number): number {
  return 498 - row * 56;
}

/** The middles of a lane's rafts. */
export function raftsAt({ offset, speed }: Lane, tick: number): number[] {
  const drift = (((offset + speed * tick) % LOOP) + LOOP) % LOOP;
  return range(RAFTS).map((raft) => ((drift + (raft * LOOP) / RAFTS) % LOOP) - 90);
}

export function moodAt(lane: Lane, raft: number, tick: number): "afloat" | "bubbling" | "under" {
  if (lane.kind !== "crocodiles") return "afloat";
  const left = DIVE_CYCLE - ((tick + lane.offset + raft * 55) % DIVE_CYCLE);
  if (left < seconds(1)) return "under";
  return left < seconds(2.2) ? "bubbling" : "afloat";
}

/** The raft that bears a deer at `x`, or -1. */
export function raftUnder(lane: Lane, x: number, tick: number): number {
  return raftsAt(lane, tick).findIndex((middle, raft) => {
    return Math.abs(middle - x) < lane.span / 2 + 13 && moodAt(lane, raft, tick) !== "under";
  });
}

function river(dice: Dice, crossings: number): Lane[] {
  return range(LANES + 2).map((row) => {
    const isSand = row === 0 || row > LANES || (row === 4 && crossings < 4);
    const kind = dice.chance(Math.min(0.6, 0.15 + crossings * 0.12)) ? "crocodiles" : "logs";
    const speed = (row % 2 ? 1 : -1) * dice.between(0.6, 1.1) * (1 + Math.min(crossings, 8) * 0.14);
    return {
      kind: isSand ? "sand" : kind,
      speed: isSand ? 0 : speed,
      span: Math.max(80, dice.whole(112, 132) - crossings * 7),
      offset: dice.whole(0, LOOP),
      mango: !isSand && dice.chance(0.4) ? dice.whole(0, RAFTS - 1) : -1,
    };
  });
}

function toNearBank(state: RiverCrossing): void {
  state.x = 180;
  state.row = 0;
  state.hop = { x: 180, row: 0, ends: state.tick + seconds(0.6) };
}

function leap(state: RiverCrossing, input: Input): void {
  const ahead = Number(input.pressed("up")) - Number(input.pressed("down"));
  const across = Number(input.pressed("right")) - Number(input.pressed("left"));
  if (ahead === 0 && across === 0) return;
  state.hop = { x: state.x, row: state.row, ends: state.tick + HOP };
  state.row = Math.max(0, state.row + ahead);
  state.x = clamp(state.x + across * SIDE_HOP, 14, 346);
  cue(state, "hop", state.x, rowY(state.row));
}

function stand(state: RiverCrossing): void {
  const { x, row, tick } = state;
  const lane = state.lanes[row];
  if (lane.kind !== "sand") {
    const raft = raftUnder(lane, x, tick);
    if (raft < 0 || x < 0 || x > 360) {
      cue(state, "splash", clamp(x, 40, 320), rowY(row), "Splash!");
      state.lives -= 1;
      state.over = state.lives === 0;
      toNearBank(state);
      return;
    }
    if (raft === lane.mango && Math.abs(raftsAt(lane, tick)[raft] - x) < 26) {
      lane.mango = -1;
      award(state, 3, "mango", x, rowY(row));
    }
  }
  if (row > state.furthest) state.score += 1;
  state.furthest = Math.max(row, state.furthest);
  if (row <= LANES) return;
  award(state, 6, "across", x, rowY(row));
  state.crossings += 1;
  state.furthest = 0;
  state.lanes = river(state.dice, state.crossings);
  toNearBank(state);
}

export default {
  init: (start) => ({
    ...start,
    lanes: river(start.dice, 0),
    x: 180,
    row: 0,
    furthest: 0,
    hop: { x: 180, row: 0, ends: 0 },
    crossings: 0,
    lives: LIVES,
  }),

  step(state, input) {
    state.x += state.lanes[state.row].speed;
    if (state.tick < state.hop.ends) return;
    stand(state);
    if (state.tick >= state.hop.ends) leap(state, input);
  },
} satisfies Rules<RiverCrossing>;
