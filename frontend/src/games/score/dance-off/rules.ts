import type { Dice } from "../../engine/dice";
import { award, cue, type Rules, type State } from "../../engine/rules";

export const MOVES = ["right", "down", "left", "up"] as const;
export const BEAT = 18;
const WINDOW = 6;
const PERFECT = 3;

export interface Step {
  at: number;
  move: number;
  mirrored: boolean;
}

export interface DanceOff extends State {
  steps: Step[];
  combo: number;
  /** The crowd's patience, from 1 down to 0, when the dance is over. */
  mood: number;
  pose: number;
}

export function multiplier(combo: number): number {
  return Math.min(3, 1 + Math.floor(combo / 8));
}

function choreograph(dice: Dice): Step[] {
  const steps: Step[] = [];
  for (let beat = 5; beat < 98; beat += beat < 20 ? 2 : 1) {
    if (beat % 8 === 0) continue;
    const step = {
      at: beat * BEAT,
      move: dice.whole(0, 3),
      mirrored: beat > 30 && dice.chance(0.2),
    };
    steps.push(step);
    if (beat > 50 && dice.chance(0.25)) steps.push({ ...step, at: step.at + BEAT / 2 });
  }
  return steps;
}

function stumble(state: DanceOff): void {
  state.combo = 0;
  state.mood -= 0.1;
  state.over = state.mood <= 0;
  cue(state, "stumble", 70, 450, "Miss");
}

function dance(state: DanceOff, move: number): void {
  const [next] = state.steps;
  const off = next ? Math.abs(next.at - state.tick) : BEAT;
  state.pose = move;
  if (off <= WINDOW) state.steps.shift();
  if (off > WINDOW || next.move !== move) {
    stumble(state);
    return;
  }
  award(state, (off <= PERFECT ? 2 : 1) * multiplier(state.combo), MOVES[move], 70, 450);
  state.combo += 1;
  state.mood = Math.min(1, state.mood + 0.05);
}

export default {
  init: (start) => ({ ...start, steps: choreograph(start.dice), combo: 0, mood: 1, pose: 1 }),

  step(state, input) {
    if (state.tick % BEAT === 0) cue(state, "beat", 180, 300);
    const move = MOVES.findIndex((button) => input.pressed(button));
    if (move >= 0) dance(state, move);
    else if (state.steps.length > 0 && state.steps[0].at + WINDOW < state.tick) {
      state.steps.shift();
      stumble(state);
    }
  },
} satisfies Rules<DanceOff>;
