import { clamp, cos, distance, type Point, range, sin } from "../../engine/exact";
import { award, cue, HEIGHT, type Input, type Rules, type State, WIDTH } from "../../engine/rules";

export const RIM = 22;
export const STEER = 0.15;
const FIRST_TAIL = 16;
const GROWTH = 7;
// The beads just behind the head are always close to it.
const NECK = 14;
const MOST_CACTI = 7;

export interface Snake extends State {
  head: Point;
  heading: number;
  /** Where the head has been, newest first. */
  tail: Point[];
  reach: number;
  fruit: Point[];
  cacti: Point[];
  eaten: number;
}

export function worth({ reach }: Snake): number {
  return 1 + Math.floor(Math.max(0, reach - FIRST_TAIL) / (2 * GROWTH));
}

function clearing(state: Snake): Point {
  for (;;) {
    const spot = { x: state.dice.whole(52, 308), y: state.dice.whole(52, 488) };
    const taken = [...state.fruit, ...state.cacti];
    const isClear = taken.every((other) => distance(spot, other) > 56);
    if (isClear && distance(spot, state.head) > 110) return spot;
  }
}

function slither(state: Snake, input: Input): void {
  const { head, tail } = state;
  const speed = 3 + state.tick / 1500;
  state.heading += STEER * (Number(input.held("right")) - Number(input.held("left")));
  tail.unshift({ ...head });
  tail.length = Math.min(tail.length, state.reach);
  head.x += speed * cos(state.heading);
  head.y += speed * sin(state.heading);
  if (head.x < RIM || head.x > WIDTH - RIM) state.heading = Math.PI - state.heading;
  if (head.y < RIM || head.y > HEIGHT - RIM) state.heading = -state.heading;
  head.x = clamp(head.x, RIM, WIDTH - RIM);
  head.y = clamp(head.y, RIM, HEIGHT - RIM);
}

function shed(state: Snake, reach: number): void {
  state.reach = Math.max(FIRST_TAIL, Math.floor(reach));
  cue(state, "shed", state.head.x, state.head.y, "Ouch");
}

function collide(state: Snake): void {
  const { head, tail, cacti } = state;
  const cactus = cacti.findIndex((spot) => distance(spot, head) < 19);
  if (cactus >= 0) {
    cacti.splice(cactus, 1);
    shed(state, state.reach / 2);
  }
  for (let bead = NECK; bead < Math.min(tail.length, state.reach); bead += 2) {
    if (Math.abs(tail[bead].x - head.x) < 7 && Math.abs(tail[bead].y - head.y) < 7) {
      if (state.reach > FIRST_TAIL) shed(state, Math.min(bead - 2, state.reach - GROWTH));
      return;
    }
  }
}

function eat(state: Snake): void {
  const found = state.fruit.findIndex((spot) => distance(spot, state.head) < 24);
  if (found < 0) return;
  award(state, worth(state), "gulp", state.head.x, state.head.y);
  state.fruit[found] = clearing(state);
  state.reach += GROWTH;
  state.eaten += 1;
  if (state.eaten % 3 === 0 && state.cacti.length < MOST_CACTI) state.cacti.push(clearing(state));
}

export default {
  init: (start) => ({
    ...start,
    head: { x: 180, y: 460 },
    heading: -Math.PI / 2,
    tail: range(FIRST_TAIL).map((bead) => ({ x: 180, y: 463 + bead * 3 })),
    reach: FIRST_TAIL,
    fruit: [
      { x: 180, y: 290 },
      { x: 270, y: 150 },
    ],
    cacti: [{ x: 80, y: 180 }],
    eaten: 0,
  }),

  step(state, input) {
    slither(state, input);
    collide(state);
    eat(state);
  },
} satisfies Rules<Snake>;
