import { distance, type Point } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";
import { ACROSS, exits, HOLE, middle, OPEN, placeOf, WAYS, type Walker, walk } from "./maze";

const MOUSE_PACE = 0.15;
const BASKETS = [ACROSS + 1, ACROSS + 9, 5 * ACROSS + 5];
const CAT_EVERY = seconds(18);
const RESTOCK_AT = 12;
const BUTTONS = ["left", "right", "up", "down"] as const;

export interface PantryRaid extends State {
  mouse: Walker;
  /** The last way asked for, taken at the first opening. */
  wanted: number;
  cats: Walker[];
  cheese: boolean[];
  carried: number;
  lives: number;
}

function standing(cell: number): Walker {
  return { cell, way: 0, share: 0 };
}

function stocked(): boolean[] {
  return OPEN.map((isOpen, cell) => isOpen && cell !== HOLE);
}

function nibble(state: PantryRaid): void {
  const { cell } = state.mouse;
  const { x, y } = middle(cell);
  if (state.cheese[cell]) {
    state.cheese[cell] = false;
    state.carried += 1;
    state.score += 1;
    cue(state, "nibble", x, y);
  } else if (cell === HOLE && state.carried > 0) {
    award(state, state.carried, "home", x, y);
    state.carried = 0;
  }
  if (state.cheese.filter(Boolean).length <= RESTOCK_AT) state.cheese = stocked();
}

function scurry(state: PantryRaid): void {
  const { mouse, wanted } = state;
  if (mouse.share > 0 && wanted === -mouse.way) {
    state.mouse = { cell: mouse.cell + mouse.way, way: wanted, share: 1 - mouse.share };
  } else if (walk(mouse, MOUSE_PACE)) {
    if (mouse.way !== 0) nibble(state);
    if (wanted !== 0 && OPEN[mouse.cell + wanted]) mouse.way = wanted;
    else if (!OPEN[mouse.cell + mouse.way]) mouse.way = 0;
  }
}

/** Cats never turn back, and now and then lose the scent. */
function prowl(state: PantryRaid, cat: Walker): void {
  if (!walk(cat, 0.068 + state.tick / 80000)) return;
  const ways = exits(cat.cell).filter((way) => way !== -cat.way);
  const gap = (way: number) => distance(middle(cat.cell + way), middle(state.mouse.cell));
  const nearest = ways.reduce((best, way) => (gap(way) < gap(best) ? way : best));
  cat.way = state.dice.chance(0.3) ? state.dice.pick(ways) : nearest;
}

function caught(state: PantryRaid, { x, y }: Point): void {
  cue(state, "caught", x, y, "Caught");
  state.lives -= 1;
  state.over = state.lives === 0;
  state.carried = state.wanted = 0;
  state.mouse = standing(HOLE);
  state.cats = state.cats.map((_, cat) => standing(BASKETS[cat]));
}

export default {
  init: (start) => ({
    ...start,
    mouse: standing(HOLE),
    wanted: 0,
    cats: [standing(BASKETS[0])],
    cheese: stocked(),
    carried: 0,
    lives: 3,
  }),

  step(state, input) {
    for (const button of BUTTONS) if (input.pressed(button)) state.wanted = WAYS[button];
    scurry(state);
    const place = placeOf(state.mouse);
    const basket = BASKETS[state.cats.length];
    const isDue = basket !== undefined && state.tick > state.cats.length * CAT_EVERY;
    if (isDue && distance(middle(basket), place) > 130) state.cats.push(standing(basket));
    for (const cat of state.cats) prowl(state, cat);
    if (state.cats.some((cat) => distance(placeOf(cat), place) < 17)) caught(state, place);
  },
} satisfies Rules<PantryRaid>;
