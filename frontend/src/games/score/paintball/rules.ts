import { distance, type Point, range } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

// The sight rides above the finger, which would otherwise hide it.
export const LIFT = 90;
export const HOPPER = 8;
export const LIVES = 4;
export const PAINT_FLIGHT = seconds(0.75);
export const BUNKERS: Point[] = [
  { x: 110, y: 170 },
  { x: 250, y: 176 },
  { x: 52, y: 240 },
  { x: 182, y: 250 },
  { x: 308, y: 244 },
  { x: 104, y: 326 },
  { x: 262, y: 330 },
];
const RISE = 5;
const FIRE_EVERY = 7;
const RELOAD_EVERY = 3;

export interface Rival {
  bunker: number;
  age: number;
  /** The age at which this rival fires. */
  fires: number;
}

export interface Paintball extends State {
  rivals: Rival[];
  incoming: { bunker: number; age: number }[];
  /** Ticks for which the player has stood. */
  standing: number;
  sight: Point;
  balls: number;
  lives: number;
  marks: Point[];
  nextRival: number;
  /** The tick until which paint on the mask protects from more. */
  wiping: number;
}

function popUp(state: Paintball): void {
  const { dice, tick, rivals } = state;
  const free = range(BUNKERS.length).filter((bunker) =>
    rivals.every((rival) => rival.bunker !== bunker),
  );
  if (free.length > 0)
    rivals.push({ bunker: dice.pick(free), age: 0, fires: seconds(2.2 - tick / seconds(50)) });
  state.nextRival = tick + seconds(dice.between(0.7, 1.3) * (1.5 - tick / seconds(65)));
}

function shoot(state: Paintball): void {
  const { sight } = state;
  if (state.balls === 0) {
    cue(state, "dry", 180, 400, "Duck to reload");
    return;
  }
  state.balls -= 1;
  const hit = state.rivals.find(
    ({ bunker, age }) => age > RISE && distance(BUNKERS[bunker], sight) < 28,
  );
  state.marks = [sight, ...state.marks.slice(0, 11)];
  state.rivals = state.rivals.filter((rival) => rival !== hit);
  if (hit) award(state, Math.max(1, 6 - Math.floor(hit.age / 8)), "tag", sight.x, sight.y);
  else cue(state, "shot", sight.x, sight.y);
}

function returnFire(state: Paintball): void {
  for (const rival of state.rivals) {
    rival.age += 1;
    if (rival.age !== rival.fires) continue;
    state.incoming.push({ bunker: rival.bunker, age: 0 });
    cue(state, "incoming", 180, 400);
  }
  state.rivals = state.rivals.filter(({ age, fires }) => age < fires + seconds(0.6));
  for (const paint of state.incoming) paint.age += 1;
  if (state.incoming[0]?.age !== PAINT_FLIGHT) return;
  state.incoming = state.incoming.filter(({ age }) => age < PAINT_FLIGHT);
  if (state.standing === 0 || state.tick < state.wiping) cue(state, "blocked", 180, 420);
  else {
    state.lives -= 1;
    state.over = state.lives === 0;
    state.wiping = state.tick + seconds(1.2);
    cue(state, "splat", 180, 300);
  }
}

export default {
  init: (start) => ({
    ...start,
    rivals: [],
    incoming: [],
    standing: 0,
    sight: { x: 180, y: 250 },
    balls: HOPPER,
    lives: LIVES,
    marks: [],
    nextRival: 15,
    wiping: 0,
  }),

  step(state, input) {
    if (state.tick >= state.nextRival) popUp(state);
    state.standing = input.held("touch") ? state.standing + 1 : 0;
    if (state.standing > 0) state.sight = { x: input.x, y: input.y - LIFT };
    else if (state.tick % RELOAD_EVERY === 0) state.balls = Math.min(HOPPER, state.balls + 1);
    if (state.standing % FIRE_EVERY === RISE) shoot(state);
    returnFire(state);
  },
} satisfies Rules<Paintball>;
