import { cos, distance, mix, type Point, sin } from "../../engine/exact";

/** The table's shape, and how a ball moves on it. */

export interface Ball extends Point {
  across: number;
  down: number;
  /** How fast it rolls down a flipper, and so how long a thumb has to choose its shot. */
  pace: number;
}

export const MIDDLE = 180;
export const BALL = 9;
export const SLOPE = 0.48;
export const PIVOT = { out: 80, y: 455 };
/** How far from the middle each flipper ends. */
export const TIP = 20;
export const LANTERNS: Point[] = [
  { x: 52, y: 200 },
  { x: 106, y: 130 },
  { x: 180, y: 104 },
  { x: 254, y: 130 },
  { x: 308, y: 200 },
];
export const GONGS: Point[] = [
  { x: 180, y: 190 },
  { x: 40, y: 310 },
  { x: 320, y: 310 },
];
export const GONG = 18;
const GRAVITY = 0.24;
const KICK = 14.5;

function floorAt(x: number): number {
  return PIVOT.y + (PIVOT.out - Math.abs(x - MIDDLE)) * SLOPE - BALL - 7;
}

export function sideOf(ball: Ball): number {
  return ball.x < MIDDLE ? 0 : 1;
}

/** From 0 at a flipper's pivot to 1 at its tip, or null when out of its reach. */
export function alongFlipper(ball: Ball): number | null {
  const along = (PIVOT.out - Math.abs(ball.x - MIDDLE)) / (PIVOT.out - TIP);
  const isNear = Math.abs(ball.y - floorAt(ball.x)) < 24 && ball.down > -5;
  return isNear && along > -0.1 && along < 1.12 ? along : null;
}

export function kicked(ball: Ball, along: number): Ball {
  const lean = mix(-0.12, 0.62, along) * (sideOf(ball) ? -1 : 1);
  return { ...ball, across: KICK * sin(lean), down: -KICK * cos(lean) };
}

export function lanternAt(ball: Ball): number {
  return ball.y > 235 ? -1 : LANTERNS.findIndex((lantern) => distance(lantern, ball) < 26);
}

function rebound(ball: Ball, gong: Point): void {
  const apart = distance(gong, ball) || 1;
  const [x, y] = [(ball.x - gong.x) / apart, (ball.y - gong.y) / apart];
  ball.x = gong.x + x * (GONG + BALL + 1);
  ball.y = gong.y + y * (GONG + BALL + 1);
  // The sideways push keeps a ball from hopping on one gong for ever.
  ball.across = x * 5 + (gong.x > MIDDLE || (gong.x === MIDDLE && x < 0) ? -2 : 2);
  ball.down = y * 5;
}

/** Moves the ball by one tick, and gives the gong that it struck, if any. */
export function roll(ball: Ball): Point | undefined {
  ball.down = Math.min(11, ball.down + GRAVITY);
  ball.x += ball.across;
  ball.y += ball.down;
  const inward = sideOf(ball) ? -1 : 1;
  const out = Math.abs(ball.x - MIDDLE);
  if (out > 155) ball.across = inward * Math.max(1, Math.abs(ball.across) * 0.7);
  if (ball.y < 72) ball.down = Math.abs(ball.down) * 0.6;
  const sunk = ball.y - floorAt(ball.x);
  if (out > TIP && sunk > 0 && sunk < 20 && ball.down > 0) {
    ball.y -= sunk;
    ball.across = inward * ball.pace;
    ball.down = ball.down > 5 ? -ball.down * 0.15 : ball.pace * SLOPE;
  }
  const gong = GONGS.find((each) => distance(each, ball) < GONG + BALL);
  if (gong) rebound(ball, gong);
  return gong;
}
