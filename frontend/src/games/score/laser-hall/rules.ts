import { clamp, distance, mix, type Point, range, sin, TURN } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

// The thief walks towards a point above the finger, which would otherwise hide him.
export const LIFT = 64;
export const PACE = 4.2;
export const BODY = 9;
export const DOOR_Y = 62;
const START = { x: 180, y: 452 };

export interface Beam {
  y: number;
  phase: number;
  pace: number;
  gap: number;
}

export interface LaserHall extends State {
  hall: number;
  thief: Point;
  beams: Beam[];
  gems: Point[];
  lives: number;
  /** Ticks before the thief may move, so a finger left high up does not walk him into a beam. */
  waiting: number;
  steering: boolean;
}

export function gapAt(beam: Beam, tick: number): number {
  return 180 + 105 * sin(beam.phase + beam.pace * tick);
}

function sendBack(state: LaserHall): void {
  state.thief = { ...START };
  state.steering = false;
  state.waiting = seconds(0.4);
}

function buildHall(state: LaserHall): LaserHall {
  const { dice, hall } = state;
  const count = Math.min(5, 2 + Math.ceil(hall / 2));
  const spacing = 330 / count;
  state.beams = range(count).map((row) => ({
    y: 390 - row * spacing,
    phase: dice.between(0, TURN),
    pace: dice.between(0.014, 0.024) + hall * 0.002,
    gap: Math.max(66, 124 - hall * 9),
  }));
  state.gems = state.beams
    .slice(0, -1)
    .map(({ y }) => ({ x: dice.whole(44, 316), y: y - spacing / 2 }));
  sendBack(state);
  return state;
}

function walk({ thief }: LaserHall, to: Point): void {
  const share = Math.min(1, PACE / Math.max(1, distance(thief, to)));
  thief.x = clamp(mix(thief.x, to.x, share), 30, 330);
  thief.y = Math.min(mix(thief.y, to.y, share), START.y);
}

function isBurnt({ beams, thief, tick }: LaserHall): boolean {
  return beams.some(
    (beam) =>
      Math.abs(thief.y - beam.y) < BODY && Math.abs(thief.x - gapAt(beam, tick)) > beam.gap / 2,
  );
}

export default {
  init: (start) =>
    buildHall({
      ...start,
      hall: 0,
      thief: START,
      beams: [],
      gems: [],
      lives: 4,
      waiting: 0,
      steering: false,
    }),

  step(state, input) {
    const { thief } = state;
    state.waiting -= 1;
    // After each start the finger has to come back down to the thief.
    if (input.held("touch") && input.y > START.y - 50) state.steering = true;
    if (state.waiting > 0 || !state.steering) return;
    if (input.held("touch")) walk(state, { x: input.x, y: input.y - LIFT });
    const found = state.gems.findIndex((jewel) => distance(jewel, thief) < 22);
    if (found >= 0) {
      state.gems.splice(found, 1);
      award(state, 8, "gem", thief.x, thief.y);
    }
    if (isBurnt(state)) {
      cue(state, "alarm", thief.x, thief.y, "Alarm");
      state.lives -= 1;
      state.over = state.lives === 0;
      sendBack(state);
    } else if (thief.y < DOOR_Y) {
      award(state, 15, "door", thief.x, thief.y);
      state.hall += 1;
      buildHall(state);
    }
  },
} satisfies Rules<LaserHall>;
