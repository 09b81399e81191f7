import { cellAt, type Grid } from "../../boards/grid";
import { type Point, range } from "../../engine/exact";
import { award, type Rules, type State, seconds } from "../../engine/rules";

export const COLORS = ["red", "blue", "yellow", "green", "white", "purple"] as const;
export const FUSE = seconds(14);

export interface Wire {
  color: (typeof COLORS)[number];
  striped: boolean;
}

interface Clue {
  text: string;
  fits(place: number): boolean;
}

export interface WireCut extends State {
  solved: number;
  wires: Wire[];
  notes: string[];
  answer: number;
  /** The wire just cut, or -1. */
  cut: number;
  fuse: number;
  showing: number;
  lives: number;
}

export function rack(wires: Wire[]): Grid {
  return { x: 20, y: 236, columns: 1, rows: wires.length, wide: 320, tall: 276 / wires.length };
}

function cluesAbout(wires: Wire[]): Clue[] {
  const isEnd = (place: number): boolean => place === 0 || place === wires.length - 1;
  return [
    { text: "It is striped", fits: (place) => wires[place].striped },
    { text: "It has no stripes", fits: (place) => !wires[place].striped },
    { text: "It is the top or bottom wire", fits: isEnd },
    { text: "It is neither top nor bottom", fits: (place) => !isEnd(place) },
    ...wires.flatMap(({ color }, other): Clue[] => [
      { text: `It is not ${color}`, fits: (place) => place !== other },
      { text: `It is somewhere above ${color}`, fits: (place) => place < other },
      { text: `It is somewhere below ${color}`, fits: (place) => place > other },
      { text: `It is next to ${color}`, fits: (place) => Math.abs(place - other) === 1 },
    ]),
  ];
}

/** True notes that leave only the answer. Each rules out a share, so that all are needed in turn. */
function writeNotes({ dice, wires, answer }: WireCut, count: number): string[] {
  const clues = dice.shuffled(cluesAbout(wires).filter((clue) => clue.fits(answer)));
  const notes: string[] = [];
  let suspects = range(wires.length);
  while (suspects.length > 1) {
    const wanted = Math.max(1, count - notes.length);
    const useful = clues
      .map((clue) => ({ clue, left: suspects.filter(clue.fits) }))
      .filter(({ left }) => left.length < suspects.length);
    // "It is not ..." always helps, so the list is never empty.
    const best =
      useful.find(({ left }) => left.length === wanted) ??
      useful.reduce((one, other) => (other.left.length < one.left.length ? other : one));
    notes.push(best.clue.text);
    suspects = best.left;
  }
  return dice.shuffled(notes);
}

function rewire(state: WireCut): WireCut {
  const { dice, solved } = state;
  const count = Math.min(6, 3 + Math.ceil(solved / 3));
  state.wires = dice
    .shuffled(COLORS)
    .slice(0, count)
    .map((color) => ({ color, striped: dice.chance(0.5) }));
  state.answer = dice.whole(0, count - 1);
  state.notes = writeNotes(state, Math.min(4, 2 + Math.floor(solved / 4)));
  state.fuse = FUSE;
  state.cut = -1;
  return state;
}

function settle(state: WireCut, cut: number, at: Point): void {
  state.cut = cut;
  if (cut === state.answer) {
    state.solved += 1;
    state.showing = seconds(0.7);
    award(state, 4 + state.solved * 2 + Math.ceil((8 * state.fuse) / FUSE), "snip", at.x, at.y);
  } else {
    state.lives -= 1;
    state.showing = seconds(1.8);
    award(state, -10, "bell", 180, 50);
  }
}

export default {
  init: (start) =>
    rewire({
      ...start,
      solved: 0,
      wires: [],
      notes: [],
      answer: 0,
      cut: -1,
      fuse: 0,
      showing: 0,
      lives: 3,
    }),

  step(state, input) {
    if (state.showing > 0) {
      state.showing -= 1;
      if (state.showing > 0) return;
      if (state.lives === 0) state.over = true;
      else rewire(state);
      return;
    }
    state.fuse -= 1;
    const cut = input.pressed("touch") ? cellAt(rack(state.wires), input) : -1;
    if (cut >= 0 || state.fuse === 0) settle(state, cut, input);
  },
} satisfies Rules<WireCut>;
