import { clamp, distance, mix, type Point } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const MOST_CONCEDED = 5;
export const RUN_UP = seconds(0.7);
// The gloves ride above the finger, which would otherwise hide the ball.
export const GLOVE_LIFT = 60;
const SHOTS = 30;
const GLOVE_SPEED = 26;
const CATCH_REACH = 26;
const PARRY_REACH = 58;

export interface Shot extends Point {
  from: number;
  swerve: number;
  flight: number;
  age: number;
  outcome: "caught" | "parried" | "goal" | null;
}

export interface Goalkeeper extends State {
  faced: number;
  conceded: number;
  gloves: Point;
  shot: Shot;
}

export function ballAt(shot: Shot, share: number): Point {
  const x = mix(shot.from, shot.x, share) + shot.swerve * 4 * share * (1 - share);
  return { x, y: mix(262, shot.y, share) - 130 * share * (1 - share) };
}

function lineUp({ dice }: State, faced: number): Shot {
  return {
    x: 180 + dice.pick([-1, 1]) * dice.whole(30, 135),
    y: dice.whole(130, 420),
    from: dice.whole(110, 250),
    swerve: dice.between(-1, 1) * Math.max(0, faced - 4) * 3,
    flight: Math.max(seconds(0.6), seconds(1.4) - faced),
    age: -RUN_UP,
    outcome: null,
  };
}

function judge(state: Goalkeeper): void {
  const { shot } = state;
  const gap = distance(shot, state.gloves);
  if (gap < PARRY_REACH) {
    shot.outcome = gap < CATCH_REACH ? "caught" : "parried";
    award(state, gap < CATCH_REACH ? 5 : 2, shot.outcome, shot.x, shot.y);
    return;
  }
  shot.outcome = "goal";
  state.conceded += 1;
  cue(state, "goal", shot.x, shot.y, "Goal");
}

export default {
  init: (start) => {
    return { ...start, faced: 0, conceded: 0, gloves: { x: 180, y: 380 }, shot: lineUp(start, 0) };
  },

  step(state, input) {
    const { gloves, shot } = state;
    if (input.held("touch")) {
      gloves.x += clamp(input.x - gloves.x, -GLOVE_SPEED, GLOVE_SPEED);
      gloves.y += clamp(input.y - GLOVE_LIFT - gloves.y, -GLOVE_SPEED, GLOVE_SPEED);
    }
    shot.age += 1;
    if (shot.age === 0) cue(state, "strike", shot.from, 262);
    if (shot.age === shot.flight) judge(state);
    if (shot.age < shot.flight + seconds(0.5)) return;
    state.faced += 1;
    state.over = state.faced === SHOTS || state.conceded === MOST_CONCEDED;
    state.shot = lineUp(state, state.faced);
  },
} satisfies Rules<Goalkeeper>;
