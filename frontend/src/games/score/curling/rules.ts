import { distance, range } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";
import { collide, type Disc, glide, isMoving, resting } from "../../physics/discs";
import { pull, type Slingshot } from "../../physics/slingshot";

export const ENDS = 3;
export const STONES = 3;
export const RADIUS = 14;
export const HOUSE = { x: 180, y: 130 };
export const HACK = { x: 180, y: 460 };
/** From the middle out: each ring's radius, and what a stone on it scores. */
export const RINGS = [
  { radius: 18, points: 30 },
  { radius: 48, points: 20 },
  { radius: 84, points: 10 },
];
export const POWER = 11;
export const DRAG = 0.026;
const SWEPT_DRAG = 0.018;
const RIVAL_COST = 5;

export interface Stone extends Disc {
  isOurs: boolean;
}

export interface Curling extends State, Slingshot {
  end: number;
  thrown: number;
  /** The latest comes last. */
  stones: Stone[];
  /** How the ice bends an unswept stone. */
  curl: number;
  sweeping: boolean;
  counting: number;
}

function slide(state: Curling): void {
  const { stones } = state;
  for (const stone of stones) {
    if (!isMoving(stone)) continue;
    const isSwept = state.sweeping && stone === stones[stones.length - 1];
    if (!isSwept) stone.x += state.curl * Math.min(1, Math.abs(stone.vy));
    glide(stone, isSwept ? SWEPT_DRAG : DRAG);
    if (Math.abs(stone.vx) + Math.abs(stone.vy) < 0.25) stone.vx = stone.vy = 0;
    for (const other of stones) {
      if (collide(stone, other, 2 * RADIUS)) cue(state, "knock", stone.x, stone.y);
    }
  }
}

function count(state: Curling): void {
  for (const stone of state.stones) {
    const ring = RINGS.find(({ radius }) => distance(stone, HOUSE) < radius + RADIUS / 2);
    if (!ring) continue;
    award(
      state,
      stone.isOurs ? ring.points : -RIVAL_COST,
      stone.isOurs ? "ours" : "theirs",
      stone.x,
      stone.y,
    );
  }
}

function nextEnd(state: Curling): void {
  const { dice } = state;
  state.end += 1;
  state.over = state.end === ENDS;
  state.thrown = state.counting = 0;
  state.curl = dice.pick([-1, 1]) * state.end * 0.2;
  state.stones = range(state.end).map((index) => {
    const x = HOUSE.x + (index ? -1 : 1) * Math.sign(state.curl) * dice.whole(44, 62);
    return { ...resting(x, HOUSE.y + dice.whole(0, 30) + index * 70), isOurs: false };
  });
}

export default {
  init: (start) => ({
    ...start,
    anchor: null,
    aim: null,
    end: 0,
    thrown: 0,
    stones: [],
    curl: start.dice.between(-0.1, 0.1),
    sweeping: false,
    counting: 0,
  }),

  step(state, input) {
    const isSliding = state.stones.some(isMoving);
    // A finger still down from sweeping must not start the next throw.
    state.sweeping = input.held("touch") && (isSliding || state.sweeping);
    if (isSliding) slide(state);
    else if (state.thrown === STONES) {
      if (state.counting === 0) count(state);
      state.counting += 1;
      if (state.counting === seconds(1.3)) nextEnd(state);
    } else if (!state.sweeping) {
      const shot = pull(state, input);
      if (!shot || shot.y >= 0) return;
      state.stones.push({ ...HACK, vx: shot.x * POWER, vy: shot.y * POWER, isOurs: true });
      state.thrown += 1;
      cue(state, "send", HACK.x, HACK.y);
    }
  },
} satisfies Rules<Curling>;
