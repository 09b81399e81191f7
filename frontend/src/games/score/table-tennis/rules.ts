import { clamp, mix } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const BAT_REACH = 40;
export const BAT_Y = 420;
/** How far across the table an edge of the bat sends the ball. */
export const WIDEST = 135;
const RIVAL_REACH = 34;
const LIVES = 4;

export interface TableTennis extends State {
  bat: number;
  rival: number;
  from: number;
  to: number;
  spin: number;
  /** How far over the table the ball is: 0 at the hitter, 1 at the receiver. */
  flown: number;
  incoming: boolean;
  /** Ticks until the next serve. */
  pause: number;
  rally: number;
  won: number;
  lives: number;
}

export function ballX({ from, to, spin, flown }: TableTennis): number {
  return mix(from, to, flown) + spin * 4 * flown * (1 - flown);
}

function send(state: TableTennis, from: number, to: number, incoming: boolean): void {
  const spin = incoming ? state.dice.between(-1, 1) * Math.min(50, state.won * 7) : 0;
  Object.assign(state, { from, to, incoming, spin, flown: 0 });
}

function rivalHits(state: TableTennis, from: number): void {
  const spread = Math.min(WIDEST, 70 + state.won * 12);
  send(state, from, 180 + state.dice.pick([-1, 1]) * state.dice.whole(BAT_REACH + 5, spread), true);
  cue(state, "pong", from, 170);
}

function endPoint(state: TableTennis): void {
  state.pause = seconds(0.9);
  state.rally = 0;
  state.over = state.lives === 0;
}

function arrive(state: TableTennis): void {
  const { to, incoming } = state;
  const offset = to - (incoming ? state.bat : state.rival);
  if (incoming && Math.abs(offset) <= BAT_REACH) {
    state.rally += 1;
    award(state, 2, "ping", to, BAT_Y - 40);
    send(state, to, 180 + clamp(offset / (BAT_REACH * 0.7), -1, 1) * WIDEST, false);
  } else if (incoming) {
    state.lives -= 1;
    cue(state, "lost", to, BAT_Y, "Missed");
    endPoint(state);
  } else if (Math.abs(offset) <= RIVAL_REACH) rivalHits(state, to);
  else {
    state.won += 1;
    award(state, 12, "winner", to, 170);
    endPoint(state);
  }
}

export default {
  init: (start) => ({
    ...start,
    bat: 180,
    rival: 180,
    from: 180,
    to: 180,
    spin: 0,
    flown: 0,
    incoming: true,
    pause: seconds(1),
    rally: 0,
    won: 0,
    lives: LIVES,
  }),

  step(state, input) {
    if (input.held("touch")) state.bat += clamp(input.x - state.bat, -24, 24);
    state.flown += 1 / Math.max(seconds(0.6), 36 - state.won - state.rally);
    // The rival ambles back to the middle, so a wide ball and then one to the far side wins.
    const speed = state.incoming ? 1 : 3.1 + state.won * 0.3;
    state.rival += clamp((state.incoming ? 180 : state.to) - state.rival, -speed, speed);
    if (state.pause > 0) {
      state.pause -= 1;
      if (state.pause === 0) rivalHits(state, state.rival);
    } else if (state.flown >= 1) arrive(state);
  },
} satisfies Rules<TableTennis>;
