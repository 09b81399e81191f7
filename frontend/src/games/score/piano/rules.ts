import { cellAt, type Grid, middleOf } from "../../boards/grid";
import type { Dice } from "../../engine/dice";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const KEYS: Grid = { x: 0, y: 0, columns: 5, rows: 1, wide: 72.1, tall: 541 };
const WINDOW = 8;
// Ode to Joy, Au clair de la lune, Jingle Bells, Mary Had a Little Lamb and Lightly Row.
// A digit is a key from C; a dash is a held beat.
const TUNES = [
  "2234432100122-1-2234432100121-0-",
  "00012-1-02110---00012-1-02110---",
  "222-222-24012---3333322221121-4-",
  "2101222-111-244-2101222211210---",
  "422-311-0123444-422-311-02440---",
];

export interface Piano extends State {
  notes: { at: number; key: number }[];
  slips: number;
  down: number;
}

export const MOST_SLIPS = 12;

function recital(dice: Dice): Piano["notes"] {
  const notes: Piano["notes"] = [];
  let at = seconds(2.5);
  for (const [order, melody] of dice.shuffled(TUNES).slice(0, 4).entries()) {
    for (const beat of melody) {
      if (beat !== "-") notes.push({ at, key: Number(beat) });
      at += [18, 14, 11, 9][order];
    }
    at += 10;
  }
  return notes;
}

function slip(state: Piano, key: number): void {
  state.slips += 1;
  cue(state, "slip", middleOf(KEYS, key).x, 380, "Miss");
}

function play(state: Piano, key: number): void {
  const index = state.notes.findIndex(
    (note) => note.key === key && Math.abs(note.at - state.tick) <= WINDOW,
  );
  if (index < 0) {
    slip(state, key);
    return;
  }
  const [{ at }] = state.notes.splice(index, 1);
  award(
    state,
    3 - Math.floor(Math.abs(at - state.tick) / 3),
    `key${key}`,
    middleOf(KEYS, key).x,
    380,
  );
}

export default {
  init: (start) => ({ ...start, notes: recital(start.dice), slips: 0, down: -1 }),

  step(state, input) {
    state.down = input.held("touch") ? cellAt(KEYS, input) : -1;
    if (input.pressed("touch")) play(state, state.down);
    if (state.notes[0]?.at + WINDOW < state.tick) slip(state, state.notes.splice(0, 1)[0].key);
    state.over = state.slips >= MOST_SLIPS || state.notes.length === 0;
  },
} satisfies Rules<Piano>;
