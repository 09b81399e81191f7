import { clamp, cos, distance, type Point, range, sin } from "../../engine/exact";
import { award, cue, HEIGHT, type Rules, type State, seconds, WIDTH } from "../../engine/rules";

// The water below the floe is left for the finger.
export const FLOE_Y = 430;
export const FLOE_REACH = 48;
export const BLOCK = { width: 45, height: 26, top: 96, across: 8 };
const BALL = 8;
const FISH_POINTS = 5;
const SERVE_WAIT = seconds(1.5);
// Hunting the last blocks is dull, so the next wall comes early.
const LEFTOVERS = 4;

export interface IceBreaker extends State {
  seal: number;
  ball: Point;
  drift: Point;
  /** Row by row: "#" is ice, "2" is thick ice, "F" holds a fish and "." is empty. */
  blocks: string[];
  fish: Point[];
  wall: number;
  balls: number;
  wait: number;
}

/** Each wall is its own mirror image, with as many fish and more thick ice than the last. */
function freeze({ dice }: State, wall: number): string[] {
  const [half, rows] = [BLOCK.across / 2, wall === 0 ? 4 : 5];
  const thick = Math.min(7, wall * 3);
  const kinds = `FFFF....${"2".repeat(thick)}`.padEnd(rows * half, "#");
  const left = dice.shuffled([...kinds]);
  return range(rows).flatMap((row) => {
    const blocks = left.slice(row * half, (row + 1) * half);
    return [...blocks, ...[...blocks].reverse()];
  });
}

function launch(state: IceBreaker, lean: number): void {
  const speed = 6.4 + state.tick / 250;
  state.drift = { x: speed * sin(lean), y: -speed * cos(lean) };
}

export function middle(at: number): Point {
  const [column, row] = [at % BLOCK.across, Math.floor(at / BLOCK.across)];
  return { x: (column + 0.5) * BLOCK.width, y: BLOCK.top + (row + 0.5) * BLOCK.height };
}

/** Counts the blocks struck: a fish thrashes free, and strikes those round it. */
function shatter(state: IceBreaker, at: number): number {
  const block = state.blocks[at] ?? ".";
  if (block === ".") return 0;
  state.blocks[at] = block === "2" ? "#" : ".";
  if (block !== "F") return 1;
  state.fish.push(middle(at));
  const near = [at - 1, at + 1, at - BLOCK.across, at + BLOCK.across];
  const touching = near.filter((other) => distance(middle(other), middle(at)) <= BLOCK.width);
  return touching.reduce((count, other) => count + shatter(state, other), 1);
}

function crack(state: IceBreaker, x: number, y: number): boolean {
  const column = clamp(Math.floor(x / BLOCK.width), 0, BLOCK.across - 1);
  const at = Math.floor((y - BLOCK.top) / BLOCK.height) * BLOCK.across + column;
  if ((state.blocks[at] ?? ".") === ".") return false;
  award(state, shatter(state, at), "crack", x, y);
  return true;
}

function fly(state: IceBreaker): void {
  const { ball, drift } = state;
  const [x, y] = [ball.x + drift.x, ball.y + drift.y];
  if (x < BALL || x > WIDTH - BALL || crack(state, x, ball.y)) drift.x = -drift.x;
  else ball.x = x;
  if (y < BALL || crack(state, ball.x, y + Math.sign(drift.y) * BALL)) drift.y = -drift.y;
  else ball.y = y;
}

function bounce(state: IceBreaker): void {
  const { ball } = state;
  const offset = (ball.x - state.seal) / (FLOE_REACH + BALL);
  const isLevel = ball.y > FLOE_Y - BALL && ball.y < FLOE_Y + 16;
  if (state.drift.y > 0 && isLevel && Math.abs(offset) < 1) {
    launch(state, offset * 0.95);
    cue(state, "bounce", ball.x, ball.y);
    if (state.blocks.filter((block) => block !== ".").length > LEFTOVERS) return;
    state.wall += 1;
    state.blocks = freeze(state, state.wall);
    award(state, 10, "wall", 180, 200);
  } else if (ball.y > FLOE_Y + 60) {
    cue(state, "splash", ball.x, ball.y, "Splash");
    state.balls -= 1;
    state.over = state.balls === 0;
    state.wait = SERVE_WAIT;
  }
}

function feed(state: IceBreaker): void {
  state.fish = state.fish.filter((fish) => {
    fish.y += 3;
    const isCaught = Math.abs(fish.y - FLOE_Y) < 12 && Math.abs(fish.x - state.seal) < FLOE_REACH;
    if (isCaught) award(state, FISH_POINTS, "fish", fish.x, fish.y);
    return !isCaught && fish.y < HEIGHT;
  });
}

export default {
  init: (start) => ({
    ...start,
    seal: 180,
    ball: { x: 180, y: FLOE_Y - BALL },
    drift: { x: 0, y: 0 },
    blocks: freeze(start, 0),
    fish: [],
    wall: 0,
    balls: 3,
    wait: SERVE_WAIT,
  }),

  step(state, input) {
    state.seal += clamp(clamp(input.x, 36, WIDTH - 36) - state.seal, -32, 32);
    feed(state);
    if (state.wait > 0) {
      state.wait -= 1;
      state.ball = { x: state.seal, y: FLOE_Y - BALL };
      if (state.wait === 0) launch(state, state.dice.pick([-0.4, -0.25, 0.25, 0.4]));
      return;
    }
    fly(state);
    bounce(state);
  },
} satisfies Rules<IceBreaker>;
