import { range } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

/** A side is raw below `from`, best from `best`, and burnt at 1. */
export const DONE = { from: 0.62, best: 0.82 };
const PLACES = 5;
const LIVES = 5;

export interface Skewer {
  /** 0 is an empty place; then the side that is cooking. */
  side: 0 | 1 | 2;
  cooked: number;
  /** The coals under each place burn differently. */
  heat: number;
  tappedAt: number;
}

export interface SuyaGrill extends State {
  skewers: Skewer[];
  lives: number;
  served: number;
}

export function placeX(place: number): number {
  return 52 + place * 64;
}

function spoil(state: SuyaGrill, place: number, why: string): void {
  state.skewers[place].side = 0;
  state.lives -= 1;
  state.over = state.lives <= 0;
  cue(state, "spoilt", placeX(place), 320, why);
}

function tend(state: SuyaGrill, place: number): void {
  const skewer = state.skewers[place];
  const points = skewer.cooked >= DONE.best ? 5 : 3;
  if (skewer.side === 0) {
    skewer.side = 1;
    skewer.heat = state.dice.between(0.7, 1.3) * (1 + state.tick / seconds(70));
    cue(state, "sizzle", placeX(place), 340);
  } else if (skewer.cooked < DONE.from) spoil(state, place, "Raw");
  else {
    award(state, points, skewer.side === 1 ? "turn" : "serve", placeX(place), 300);
    state.served += skewer.side - 1;
    skewer.side = skewer.side === 1 ? 2 : 0;
  }
  skewer.cooked = 0;
  skewer.tappedAt = state.tick;
}

export default {
  init(start) {
    const skewers = range(PLACES).map(
      (): Skewer => ({ side: 0, cooked: 0, heat: 1, tappedAt: -99 }),
    );
    return { ...start, skewers, lives: LIVES, served: 0 };
  },

  step(state, input) {
    for (const [place, skewer] of state.skewers.entries()) {
      if (skewer.side > 0) skewer.cooked += skewer.heat / seconds(5);
      if (skewer.side > 0 && skewer.cooked >= 1) spoil(state, place, "Burnt");
      if (input.pressed("touch") && input.y > 200 && Math.abs(input.x - placeX(place)) < 32)
        tend(state, place);
    }
  },
} satisfies Rules<SuyaGrill>;
