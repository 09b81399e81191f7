import type { VNode } from "preact";
import { CREAM, INK } from "./board";

export function Disc({ colour, radius = 18 }: { colour: string; radius?: number }): VNode {
  return (
    <g>
      <circle cy={radius / 8} r={radius} fill="#0006" />
      <circle r={radius} fill={colour} stroke="#0005" />
      <circle
        r={radius * 0.66}
        fill="none"
        stroke="#fff5"
        stroke-width={1.5}
        transform="translate(0 1)"
      />
      <circle r={radius * 0.66} fill="none" stroke="#0003" stroke-width={1.5} />
    </g>
  );
}

/** For each number, which cells of a three by three grid hold a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Pips({
  count,
  size,
  fill = INK,
}: {
  count: number;
  size: number;
  fill?: string;
}): VNode {
  const gap = size * 0.26;
  return (
    <g fill={fill}>
      {PIPS[count].map((cell) => (
        <circle
          key={cell}
          cx={((cell % 3) - 1) * gap}
          cy={(Math.floor(cell / 3) - 1) * gap}
          r={size / 10}
        />
      ))}
    </g>
  );
}

export function Die({ face, size = 34 }: { face: number; size?: number }): VNode {
  const box = { x: -size / 2, y: -size / 2, width: size, height: size, rx: size / 5 };
  return (
    <g>
      <rect {...box} y={3 - size / 2} fill="#0006" />
      <rect {...box} fill={CREAM} stroke="#0004" />
      <Pips count={face} size={size} />
    </g>
  );
}

export function Chips({ amount }: { amount: number }): VNode {
  return (
    <g>
      <Disc colour="#d92f48" radius={15} />
      <circle r={13} fill="none" stroke={CREAM} stroke-width={3.5} stroke-dasharray="5 5.2" />
      <text
        y={4}
        text-anchor="middle"
        font-size={amount > 99 ? 10 : 12}
        font-weight={900}
        fill="#fff"
      >
        {amount}
      </text>
    </g>
  );
}
