import type { VNode } from "preact";
import { type BoardProps, GOLD, upTo } from "../kit/board";
import { Pop, Vanish } from "../kit/motion";
import { Spot } from "../kit/Spot";
import { Label, Plate, Surface } from "../kit/Surface";

interface View {
  pits: number[];
  stores: number[];
  last: number | null;
}

const SEED_COLOURS = ["#c9d6a3", "#9fb67c", "#e6dfc0"];
const GOLDEN_ANGLE = 137.5;

const SOWING_MS = 70;

interface SeedsProps {
  count: number;
  stretch?: number;
  /** When a new seed drops in. */
  delayMs: number;
}

function Seeds({ count, stretch = 1, delayMs }: SeedsProps): VNode {
  const gap = Math.min(6.4, 19 / Math.sqrt(count));
  return (
    <g>
      {upTo(count).map((seed) => {
        const angle = (seed * GOLDEN_ANGLE * Math.PI) / 180;
        const reach = gap * Math.sqrt(seed + 0.5);
        return (
          <g
            key={seed}
            transform={`translate(${stretch * reach * Math.cos(angle)} ${reach * Math.sin(angle)}) rotate(${seed * 50})`}
          >
            <Pop delayMs={delayMs}>
              <ellipse rx={6} ry={4.6} fill={SEED_COLOURS[seed % 3]} stroke="#0006" />
            </Pop>
          </g>
        );
      })}
    </g>
  );
}

export default function Board({ view, names, turn, you, before, number }: BoardProps<View>): VNode {
  return (
    <Surface height={360} fill="#a84616">
      <rect
        x={3}
        y={92}
        width={354}
        height={176}
        rx={36}
        fill="#9a6236"
        stroke="#5d3a24"
        stroke-width={3}
      />
      <path d={`M18 180${"l9-5 9 5".repeat(18)}`} fill="none" stroke="#e9c48c" stroke-width={2} />
      {[1 - you, you].map((seat, row) => (
        <g key={seat} transform={`translate(0 ${48 + 264 * row})`}>
          <Plate x={92} y={0} name={names[seat]} note={view.stores[seat]} active={turn === seat} />
          <g transform="translate(266 0)">
            <rect
              x={-80}
              y={-30}
              width={160}
              height={60}
              rx={30}
              fill="#4a2c1a"
              stroke="#9a6236"
              stroke-width={5}
            />
            <Seeds count={view.stores[seat]} stretch={3} delayMs={6 * SOWING_MS} />
          </g>
        </g>
      ))}
      {upTo(12).map((pit) => {
        const isNear = Math.floor(pit / 6) === you;
        const column = isNear ? pit % 6 : 5 - (pit % 6);
        const delayMs = SOWING_MS * ((pit - (view.last ?? pit) + 12) % 12);
        return (
          <Spot
            key={pit}
            tap={`${pit}`}
            label={`Pit ${column + 1}, ${view.pits[pit]} seeds`}
            x={37 + 57 * column}
            y={isNear ? 216 : 144}
            width={53}
            radius={27}
          >
            <circle
              r={26}
              fill={pit === view.last ? "#7a4a1c" : "#3d2414"}
              stroke={pit === view.last ? "#fff8e7" : "#b97d4a"}
              stroke-width={2}
            />
            {before && before.pits[pit] > 0 && view.pits[pit] === 0 && pit !== view.last && (
              <Vanish key={number} delayMs={delayMs}>
                <circle r={24} fill={GOLD} />
              </Vanish>
            )}
            <Seeds count={view.pits[pit]} delayMs={delayMs} />
            <Label y={isNear ? 38 : -38} size={15}>
              {view.pits[pit]}
            </Label>
          </Spot>
        );
      })}
    </Surface>
  );
}
