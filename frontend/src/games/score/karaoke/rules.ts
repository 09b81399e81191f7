import type { Dice } from "../../engine/dice";
import { clamp, range } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const LOWEST_Y = 470;
export const STEP = 36;
export const PITCHES = 6;
const IN_TUNE = 17;

export interface Karaoke extends State {
  /** The height of the tune at each tick, or 0 in a rest. */
  song: number[];
  voice: number;
  singing: boolean;
  inTune: boolean;
  streak: number;
  breath: number;
}

function compose(dice: Dice): number[] {
  const song: number[] = [];
  let [pitch, y] = [2, LOWEST_Y - 2 * STEP];
  for (let phrase = 0; song.length < seconds(55); phrase += 1) {
    song.push(...range(phrase === 0 ? 60 : 26).map(() => 0));
    const notes = Math.min(6, 3 + Math.floor(phrase / 2));
    for (let note = 0; note < notes; note += 1) {
      pitch = clamp(pitch + dice.pick(phrase < 3 ? [-1, 1] : [-2, -1, 1, 2]), 0, PITCHES - 1);
      for (let tick = 0; tick < 96 / notes; tick += 1) {
        y += clamp(LOWEST_Y - pitch * STEP - y, -7, 7);
        song.push(y);
      }
    }
  }
  return song;
}

export default {
  init: (start) => ({
    ...start,
    song: compose(start.dice),
    voice: 400,
    singing: false,
    inTune: false,
    streak: 0,
    breath: 1,
  }),

  step(state, input) {
    const held = input.held("touch");
    state.breath = clamp(state.breath + (held ? -1 / 150 : 1 / 22), 0, 1);
    state.singing = held && state.breath > 0;
    if (held) state.voice = clamp(input.y, LOWEST_Y - (PITCHES - 1) * STEP, LOWEST_Y);
    const wanted = state.song[state.tick];
    state.inTune = state.singing && Math.abs(state.voice - wanted) <= IN_TUNE;
    if (state.singing && state.tick % 6 === 0)
      cue(state, `sing${Math.round((LOWEST_Y - state.voice) / STEP)}`, 130, state.voice);
    if (!state.inTune) state.streak = 0;
    else state.streak += 1;
    if (state.inTune && state.streak % 5 === 0) state.score += 1;
    if (state.inTune && state.streak % 45 === 0) award(state, 6, "applause", 130, state.voice);
  },
} satisfies Rules<Karaoke>;
