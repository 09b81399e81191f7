import { type Box, inside } from "../../../games/engine/exact";
import { award, cue, type Input, type Rules, seconds } from "../../../games/engine/rules";
import { fightOn, muster } from "./battle";
import { FIGHT, GROW, REROLL, SELL, SPOTS, STALLS } from "./layout";
import { HEARTS, levelOf, type Tactics, WINS_A_LEVEL } from "./match";
import { makeRival, mightIn } from "./rivals";
import { buy, fillTeam, grow, move, reroll, restock, say, sell, teamOf } from "./shop";

export const PLANNING = seconds(75);
export const CHEERING = seconds(1.5);
const LONGEST_BATTLE = seconds(40);

export function income({ acorns, phase, round }: Tactics): number {
  const interest = Math.min(Math.floor(acorns / 5), 3);
  return Math.min(5 + Math.floor(round / 2), 10) + interest + Number(phase === "won");
}

/** A rout, which leaves most of the rivals standing, costs double. */
export function heartsLost({ fighters, rival }: Tactics): number {
  return fighters.length > teamOf(rival).length / 2 ? 2 : 1;
}

function enter(state: Tactics, phase: Tactics["phase"]): void {
  state.phase = phase;
  state.phaseAt = state.tick;
}

function beginRound(state: Tactics): void {
  state.round += 1;
  state.rival = makeRival(state.dice, state.round);
  restock(state);
  enter(state, "planning");
}

function beginBattle(state: Tactics): void {
  fillTeam(state);
  if (teamOf(state.spots).length === 0) {
    state.over = state.tick - state.phaseAt >= PLANNING;
    say(state, "refuse", FIGHT, state.over ? "No team" : "Buy a critter first");
    return;
  }
  state.picked = null;
  state.fighters = [
    ...muster(state, state.spots, false),
    ...muster(state, state.rival, true, mightIn(state.round)),
  ];
  enter(state, "battle");
  say(state, "fight", FIGHT);
}

/** A critter moves by a drag, or by one tap on it and another where it should go. */
function putDown(state: Tactics, picked: number, input: Input): boolean {
  const spot = SPOTS.findIndex((box) => inside(input, box));
  if (inside(input, SELL)) sell(state, picked);
  else if (spot >= 0 && spot !== picked) move(state, picked, spot);
  else return false;
  state.picked = null;
  return true;
}

function plan(state: Tactics, input: Input): void {
  const { picked } = state;
  const pressed = input.pressed("touch");
  if (!pressed && !input.released("touch")) return;
  if ((picked !== null && putDown(state, picked, input)) || !pressed) return;
  const isOn = (box: Box) => inside(input, box);
  const [spot, stall] = [SPOTS.findIndex(isOn), STALLS.findIndex(isOn)];
  state.picked = state.spots[spot] && spot !== picked ? spot : null;
  if (stall >= 0) buy(state, stall);
  else if (isOn(REROLL)) reroll(state);
  else if (isOn(GROW)) grow(state);
  else if (isOn(FIGHT)) beginBattle(state);
}

function judge(state: Tactics): void {
  const rivals = state.fighters.filter((fighter) => fighter.isRival).length;
  if (rivals === 0) {
    state.wins += 1;
    if (state.wins % WINS_A_LEVEL === 0) state.hearts = Math.min(state.hearts + 1, HEARTS);
    award(state, 50 * state.round + 25 * state.fighters.length, "won", 218, 250);
    enter(state, "won");
  } else if (rivals === state.fighters.length || state.tick - state.phaseAt > LONGEST_BATTLE) {
    state.hearts = Math.max(state.hearts - heartsLost(state), 0);
    state.over = state.hearts === 0;
    cue(state, "lost", 218, 250);
    enter(state, "lost");
  }
}

export default {
  init(start) {
    const state: Tactics = {
      ...start,
      phase: "planning",
      phaseAt: 0,
      round: 0,
      wins: 0,
      kills: 0,
      hearts: HEARTS,
      acorns: 5,
      teamSize: 3,
      spots: SPOTS.map(() => null),
      rival: [],
      stalls: [],
      bought: null,
      picked: null,
      pointer: { x: 0, y: 0, isDown: false },
      fighters: [],
    };
    beginRound(state);
    return state;
  },

  step(state, input) {
    state.pointer = { x: input.x, y: input.y, isDown: input.held("touch") };
    const elapsed = state.tick - state.phaseAt;
    if (state.phase === "planning") {
      if (elapsed >= PLANNING) beginBattle(state);
      else plan(state, input);
    } else if (state.phase === "battle") {
      fightOn(state);
      judge(state);
    } else if (elapsed >= CHEERING) {
      state.acorns += income(state);
      beginRound(state);
    }
  },

  result: (state) => ({ score: state.score, level: levelOf(state), kills: state.kills }),
} satisfies Rules<Tactics>;
