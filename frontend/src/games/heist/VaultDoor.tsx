import type { VNode } from "preact";
import { cx } from "../../shell";
import css from "./Heist.module.css";

interface VaultDoorProps {
  /** For each lock, whether it has been picked. */
  locks: boolean[];
  ending?: "open" | "alarm";
}

const SPOKES = [0, 60, 120];
const BARS = [
  [122, 112],
  [148, 112],
  [174, 112],
  [135, 98],
  [161, 98],
  [148, 84],
];

export function VaultDoor({ locks, ending }: VaultDoorProps): VNode {
  const picked = locks.filter(Boolean).length;
  return (
    <svg
      class={cx(css.vault, ending && css[ending])}
      viewBox="0 0 320 160"
      role="img"
      aria-label={`The vault, with ${picked} of ${locks.length} locks picked`}
    >
      <path d="M0 146h320v14H0z" fill="#0004" />
      <circle cx={160} cy={80} r={68} fill="#6f7aa3" />
      <circle cx={160} cy={80} r={58} fill="#151129" />
      {BARS.map(([x, y]) => (
        <path
          key={`${x}/${y}`}
          d={`M${x} ${y + 12}l4-12h16l4 12z`}
          fill="#ffc933"
          stroke="#b98500"
        />
      ))}
      <g class={css.door}>
        <circle cx={160} cy={80} r={58} fill="#aeb8d8" stroke="#4a5378" stroke-width={3} />
        <circle
          cx={160}
          cy={80}
          r={49}
          fill="none"
          stroke="#4a5378"
          stroke-width={4}
          stroke-linecap="round"
          stroke-dasharray="0 25.65"
        />
        <g
          class={css.wheel}
          style={{ rotate: `${100 * picked}deg` }}
          stroke="#39406a"
          stroke-width={6}
        >
          {SPOKES.map((degrees) => (
            <path
              key={degrees}
              d="M126 80h68"
              stroke-linecap="round"
              transform={`rotate(${degrees} 160 80)`}
            />
          ))}
          <circle cx={160} cy={80} r={22} fill="none" />
          <circle cx={160} cy={80} r={8} fill="#ffc933" stroke-width={3} />
        </g>
      </g>
      {locks.map((isPicked, index) => (
        <g key={index} transform={`translate(272 ${80 + 28 * (index - (locks.length - 1) / 2)})`}>
          <path
            d={isPicked ? "M-5-2v-7a5 5 0 0 1 10 0" : "M-5-2v-3a5 5 0 0 1 10 0v3"}
            fill="none"
            stroke="#dfe4f5"
            stroke-width={2.5}
          />
          <rect
            x={-9}
            y={-3}
            width={18}
            height={13}
            rx={3}
            fill={isPicked ? "#35d39a" : "#f0435a"}
          />
        </g>
      ))}
      <path class={css.lamp} d="M34 50v-12a12 12 0 0 1 24 0v12z" />
      <rect x={30} y={49} width={32} height={6} rx={2} fill="#6f7aa3" />
    </svg>
  );
}
