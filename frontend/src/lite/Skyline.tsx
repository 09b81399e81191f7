import type { VNode } from "preact";
import { seededRandom } from "../shell";
import css from "./Skyline.module.css";

const WIDTH = 2400;
const GROUND = 72;
const WALLS = ["#ff9f80", "#ffd166", "#fff6e3", "#b3a4ff", "#ff9fbd", "#6fd0c4"];
const ROOFS = ["#e0574f", "#6f59d9", "#2f8fc9"];

interface Lot {
  x: number;
  width: number;
  height: number;
  wall: string;
  roof: string;
}

function Windows({ x, width, height }: Lot): VNode {
  let rows = "";
  for (let y = GROUND - height + 9; y < GROUND - 8; y += 11) rows += `M${x + 6} ${y}h${width - 12}`;
  return <path class={css.windows} d={rows} />;
}

function Tower(lot: Lot): VNode {
  const { x, width, height, wall, roof } = lot;
  return (
    <>
      <rect x={x} y={GROUND - height} width={width} height={height} fill={wall} />
      <rect x={x - 2} y={GROUND - height - 3} width={width + 4} height="5" rx="2" fill={roof} />
      <Windows {...lot} />
    </>
  );
}

function House(lot: Lot): VNode {
  const { x, width, wall, roof } = lot;
  const height = 22;
  return (
    <>
      <rect x={x} y={GROUND - height} width={width} height={height} fill={wall} />
      <path
        d={`M${x - 4} ${GROUND - height + 1}l${width / 2 + 4} -15l${width / 2 + 4} 15z`}
        fill={roof}
      />
      <Windows {...lot} height={height} />
    </>
  );
}

function Tree({ x, width, height }: Lot): VNode {
  const middle = x + width / 2;
  const crown = GROUND - 12 - height / 5;
  return (
    <>
      <path d={`M${middle} ${crown}V${GROUND}`} stroke="#96592f" stroke-width="4" />
      <circle cx={middle} cy={crown} r={width / 2.6} fill="#4fb873" />
    </>
  );
}

const KINDS = [Tower, Tower, Tower, House, House, Tree, Tree];

function street(round: number): VNode[] {
  const random = seededRandom(`skyline ${round}`);
  const pick = <Option,>(options: Option[]): Option =>
    options[Math.floor(random() * options.length)];
  const lots = [];
  for (let x = 0; x < WIDTH; ) {
    const Kind = pick(KINDS);
    // Whole windows only: each is 5 wide, 5 apart and 6 from the edge.
    const width = pick([27, 37]);
    const height = pick([33, 44, 55, 66]);
    lots.push(
      <Kind key={x} x={x} width={width} height={height} wall={pick(WALLS)} roof={pick(ROOFS)} />,
    );
    x += width + 6;
  }
  return lots;
}

/** A toy street under the HUD. Every town has its own, which rises when the town does. */
export function Skyline({ round }: { round?: number }): VNode {
  return (
    <svg
      class={css.skyline}
      viewBox={`0 0 ${WIDTH} 80`}
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      {round !== undefined && (
        <g key={round} class={css.street}>
          {street(round)}
        </g>
      )}
      <rect class={css.ground} y={GROUND} width={WIDTH} height="8" />
    </svg>
  );
}
