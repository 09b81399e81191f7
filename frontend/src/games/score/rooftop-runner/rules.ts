import { clamp, length, type Point } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

const GRAVITY = 1.3;
// Holding on the way up makes a longer, higher leap.
const HELD_GRAVITY = 0.6;
const JUMP = 11;
// A jump a moment late, or pressed a moment early, still counts.
const GRACE = 4;
const MOST_GLOW = 24;
export const CHIMNEY = 32;

export interface Roof extends Point {
  end: number;
  chimney: number | null;
  flies: Point[];
  reached: boolean;
}

export interface Cat extends Point {
  fall: number;
  /** Ticks since its paws were on a roof. */
  aloft: number;
}

export interface RooftopCat extends State {
  cat: Cat;
  roofs: Roof[];
  pressedAt: number;
  /** Fireflies caught since the last fall. Each third makes the next worth more. */
  glow: number;
  lives: number;
  wait: number;
}

function paceAt(x: number): number {
  return 4.6 + x / 2100;
}

function roofAfter({ dice }: State, last: Roof): Roof {
  const pace = paceAt(last.end);
  const x = last.end + pace * dice.between(6 + pace, Math.min(25, 7 + pace * 2));
  const y = clamp(last.y + dice.whole(-30, 36), 310, 400);
  const hasChimney = last.end > 900 && dice.chance(0.55);
  const end = x + pace * (hasChimney ? dice.whole(62, 72) : dice.whole(32, 50));
  const middle = (x + end) / 2;
  const flies = [
    { x: (last.end + x) / 2, y: last.y - 100 },
    { x: middle, y: y - (hasChimney ? 85 : 20) },
  ];
  return { x, y, end, chimney: hasChimney ? middle : null, flies, reached: false };
}

/** Moves the cat by one tick, and says whether it came to grief. */
export function bound(cat: Cat, roofs: Roof[], jumps: boolean, holds: boolean): boolean {
  if (jumps && cat.aloft < GRACE) {
    cat.fall = -JUMP;
    cat.aloft = GRACE;
  }
  cat.fall += holds && cat.fall < 0 ? HELD_GRAVITY : GRAVITY;
  cat.x += paceAt(cat.x);
  cat.y += cat.fall;
  cat.aloft += 1;
  const roof = roofs.find(({ x, end }) => cat.x > x - 10 && cat.x < end + 8);
  if (!roof) return cat.y > 500;
  if (cat.y > roof.y + 26) return true;
  if (cat.y >= roof.y && cat.fall > 0) {
    cat.y = roof.y;
    cat.fall = cat.aloft = 0;
  }
  return (
    roof.chimney !== null && Math.abs(cat.x - roof.chimney) < 15 && cat.y > roof.y - CHIMNEY + 6
  );
}

function tumble(state: RooftopCat): void {
  cue(state, "yowl", 70, state.cat.y - 30, "Yowl");
  state.glow = 0;
  state.lives -= 1;
  state.over = state.lives === 0;
  const roof = state.roofs.find(({ end }) => end > state.cat.x + 60) ?? state.roofs[1];
  roof.chimney = null;
  roof.reached = true;
  state.cat = { x: roof.x + 10, y: roof.y, fall: 0, aloft: 0 };
  state.wait = seconds(1);
}

function gather(state: RooftopCat, roof: Roof): void {
  const { cat } = state;
  const fly = roof.flies.findIndex(({ x, y }) => length(x - cat.x, y - cat.y + 16) < 30);
  if (fly >= 0) {
    state.glow = Math.min(MOST_GLOW, state.glow + 1);
    award(state, Math.ceil(state.glow / 3), "firefly", 70, roof.flies.splice(fly, 1)[0].y);
  }
  if (roof.reached || cat.aloft > 0 || cat.x < roof.x - 10) return;
  roof.reached = true;
  award(state, 3, "land", 70, cat.y);
}

export default {
  init: (start) => ({
    ...start,
    cat: { x: 0, y: 360, fall: 0, aloft: 0 },
    roofs: [{ x: -100, y: 360, end: 250, chimney: null, flies: [], reached: true }],
    pressedAt: -GRACE,
    glow: 0,
    lives: 4,
    wait: seconds(1),
  }),

  step(state, input) {
    const { cat, roofs } = state;
    if (roofs[0].end < cat.x - 120) roofs.shift();
    while (roofs.length < 4) roofs.push(roofAfter(state, roofs[roofs.length - 1]));
    state.wait -= 1;
    if (state.wait > 0) return;
    if (input.pressed("touch")) state.pressedAt = state.tick;
    const jumps = state.tick - state.pressedAt < GRACE && cat.aloft < GRACE;
    if (jumps) cue(state, "jump", 70, cat.y);
    if (bound(cat, roofs, jumps, input.held("touch"))) tumble(state);
    else for (const roof of roofs) gather(state, roof);
  },
} satisfies Rules<RooftopCat>;
