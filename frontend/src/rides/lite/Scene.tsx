import type { VNode } from "preact";
import { cx } from "../../shell";
import type { Ride } from "../catalog";
import { DRAWINGS } from "./drawings";
import css from "./Scene.module.css";

const WIDTH = 160;
const SKYLINE = [22, 34, 18, 42, 27, 15, 36, 24];
const WALLS = ["#f7b6c2", "#b9b4f5", "#ffe09a", "#9fd8d2"];

/** A ride from the side. The scenery is drawn twice over, so that it can scroll without a seam. */
export function Scene({ ride, isMoving }: { ride: Ride; isMoving?: boolean }): VNode {
  const { backdrop, ground, art } = DRAWINGS[ride];
  const travels = ride !== "ferris_wheel" && ride !== "water_slide";
  return (
    <svg
      viewBox={`0 0 ${WIDTH} 80`}
      class={cx(css.scene, isMoving && css.moving)}
      aria-hidden="true"
    >
      <rect width={WIDTH} height="80" fill="var(--sky)" />
      <circle cx="18" cy="14" r="7" fill="var(--gold)" />
      <g class={cx(travels && css.passing)}>
        {[0, WIDTH].map((x) => (
          <g key={x} transform={`translate(${x})`}>
            <path d="M96 20a5 5 0 0 1 6-7 7 7 0 0 1 13 1 3 3 0 0 1 2 6z" fill="#fff" />
            {backdrop === "town" ? <Skyline /> : <Fields />}
          </g>
        ))}
      </g>
      <rect y="66" width={WIDTH} height="14" fill={ground} />
      {art}
    </svg>
  );
}

function Skyline(): VNode {
  return (
    <g>
      {SKYLINE.map((height, index) => (
        <g key={height} transform={`translate(${index * 20 + 1} ${66 - height})`}>
          <rect width="18" height={height} rx="1.5" fill={WALLS[index % WALLS.length]} />
          <path
            d={`M5 4V${height}M13 4V${height}`}
            stroke="#fff9"
            stroke-width="3"
            stroke-dasharray="3"
          />
        </g>
      ))}
    </g>
  );
}

function Fields(): VNode {
  return (
    <g>
      <path d="M0 52Q40 28 80 52T160 52V70H0z" fill="#8ccf74" />
      {[14, 58, 104, 138].map((x) => (
        <g key={x}>
          <path d={`M${x} 66v-9`} stroke="#96613b" stroke-width="2" />
          <circle cx={x} cy="54" r="6" fill="#3f9d5a" />
        </g>
      ))}
    </g>
  );
}
