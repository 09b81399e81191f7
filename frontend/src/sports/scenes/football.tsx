import type { VNode } from "preact";
import type { Game } from "./BallGame";
import type { Point } from "./moment";

const LINES = [
  { depth: 22, across: [16, 39, 61, 84] },
  { depth: 40, across: [26, 50, 74] },
  { depth: 56, across: [20, 44, 78] },
];

function Pitch(): VNode {
  return (
    <g>
      <rect y={36} width={320} height={174} fill="#3f9d4e" />
      <path d="M16 123H304" stroke="#4bae5a" stroke-width={174} stroke-dasharray="24" />
      <g fill="none" stroke="#eaffea" stroke-width={1.3}>
        <path d="M16 46H304V200H16ZM160 46V200M16 80H60V166H16M304 80H260V166H304M16 103H32V143H16M304 103H288V143H304" />
        <circle cx={160} cy={123} r={24} />
        <path d="M16 107H5V139H16M304 107H315V139H304" fill="#fff6" stroke-width={2} />
      </g>
    </g>
  );
}

function shape(ball: Point, attacking: boolean): Point[] {
  const push = (ball.x - 50) * 0.5 + (attacking ? 4 : -3);
  const outfield = LINES.flatMap(({ depth, across }) =>
    across.map((y) => ({ x: Math.max(depth + push, 9), y: y + (ball.y - 50) * 0.2 })),
  );
  return [{ x: 2, y: 50 + (ball.y - 50) * 0.1 }, ...outfield];
}

export const FOOTBALL: Game = {
  Ground: Pitch,
  ball: { colour: "#fff", radius: 3.2, arc: 7 },
  playerScale: 1,
  shape,
  hasKeeper: true,
  shots: {
    goal: { x: 102.5, y: 57 },
    save: { x: 97, y: 47 },
    miss: { x: 104, y: 31 },
    post: { x: 99.5, y: 39.5 },
    corner: { x: 89, y: 50 },
  },
  drives: [],
};
