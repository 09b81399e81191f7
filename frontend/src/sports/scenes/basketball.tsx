import type { VNode } from "preact";
import type { Game } from "./BallGame";
import { between, type Point } from "./moment";

const HOOP = { x: 94, y: 50 };
const OFF_THE_RIM = { x: 91, y: 42 };
const OFFENCE = [
  { x: 64, y: 50 },
  { x: 73, y: 18 },
  { x: 73, y: 86 },
  { x: 90, y: 24 },
  { x: 88, y: 74 },
];

function End(): VNode {
  return (
    <g fill="none" stroke="#fff" stroke-width={1.3}>
      <path d="M16 101H74V145H16" fill="#c2553a" />
      <path d="M16 55H40A68 68 0 0 1 40 191H16M74 105A18 18 0 0 1 74 141" />
      <path d="M26 111V135" stroke-width={3} />
      <circle cx={33.3} cy={123} r={6} fill="#fff8" stroke="#ff8a1e" stroke-width={2} />
    </g>
  );
}

function Court(): VNode {
  return (
    <g>
      <rect y={36} width={320} height={174} fill="#27406b" />
      <rect x={16} y={46} width={288} height={154} fill="#e7b878" />
      <path d="M160 46V200" stroke="#dfad6a" stroke-width={288} stroke-dasharray="7" />
      <path d="M16 46H304V200H16ZM160 46V200" fill="none" stroke="#fff" stroke-width={1.3} />
      <circle cx={160} cy={123} r={20} fill="#c2553a" stroke="#fff" stroke-width={1.3} />
      <End />
      <g transform="translate(320) scale(-1 1)">
        <End />
      </g>
    </g>
  );
}

function shape(ball: Point, attacking: boolean): Point[] {
  if (ball.x === 50) return OFFENCE.map(({ x, y }) => ({ x: 108 - x, y }));
  if (attacking) return [...OFFENCE];
  // Each defender stands between an attacker and their own hoop.
  return OFFENCE.map((spot) => between(spot, HOOP, 0.3)).map(({ x, y }) => ({ x: 100 - x, y }));
}

export const BASKETBALL: Game = {
  Ground: Court,
  ball: { colour: "#ff7a1a", radius: 4, arc: 30 },
  playerScale: 1.45,
  shape,
  hasKeeper: false,
  shots: {
    three: HOOP,
    jumper: HOOP,
    layup: HOOP,
    dunk: HOOP,
    one_throw: HOOP,
    two_throws: HOOP,
    miss: OFF_THE_RIM,
    long_miss: OFF_THE_RIM,
    no_throws: OFF_THE_RIM,
    blocked: { x: 76, y: 92 },
  },
  drives: ["layup", "dunk"],
};
