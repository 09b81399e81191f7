import type { VNode } from "preact";
import { type BoardProps, CREAM, type Point, upTo } from "../kit/board";
import { At, Vanish } from "../kit/motion";
import { Disc } from "../kit/pieces";
import { Spot } from "../kit/Spot";
import { Label, Plates, Surface } from "../kit/Surface";

interface View {
  points: string;
  in_hand: number[];
  taking: boolean;
  last: number[];
}

const COLOURS = [CREAM, "#3a3157"];
const RING = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
];
const LINES =
  "M30 72h300v300H30zM80 122h200v200H80zM130 172h100v100H130zM180 72v100m0 100v100M30 222h100m100 0h100";

function pointAt(point: number): Point {
  const [right, down] = RING[point % 8];
  const reach = 150 - 50 * Math.floor(point / 8);
  return { x: 180 + right * reach, y: 222 + down * reach };
}

export default function Board({ view, names, turn, number, before }: BoardProps<View>): VNode {
  const { points, last, in_hand: inHand } = view;
  const task = view.taking ? "Take one" : inHand[turn] ? `${inHand[turn]} to place` : "Move one";
  const men = inHand.map((waiting, seat) => waiting + points.split(`${seat}`).length - 1);
  return (
    <Surface height={400} fill="#c8924f">
      <Plates names={names} turn={turn} colours={COLOURS} notes={men} />
      <path d={LINES} fill="none" stroke="#6b4226" stroke-width={5} />
      <Label x={180} y={222} size={12} fill="#2d1809">
        {task}
      </Label>
      {upTo(24).map((point) => (
        <circle
          key={point}
          cx={pointAt(point).x}
          cy={pointAt(point).y}
          r={last.includes(point) ? 22 : 8}
          fill={last.includes(point) ? "#fff7" : "#6b4226"}
        />
      ))}
      {before?.taking && (
        <At key={number} {...pointAt(last[0])}>
          <Vanish>
            <Disc colour={COLOURS[turn]} />
          </Vanish>
        </At>
      )}
      {upTo(24).map((point) => {
        const hasMoved = point === last.at(-1);
        const from = last.length > 1 ? pointAt(last[0]) : { x: 180, y: 222 };
        return (
          points[point] !== "." && (
            <At
              key={hasMoved ? `moved ${number}` : point}
              {...pointAt(point)}
              from={hasMoved ? from : undefined}
            >
              <Disc colour={COLOURS[Number(points[point])]} />
            </At>
          )
        );
      })}
      {upTo(24).map((point) => (
        <Spot
          key={point}
          tap={`${point}`}
          label={`Point ${point + 1}`}
          {...pointAt(point)}
          width={46}
          radius={23}
          dot={points[point] === "."}
        />
      ))}
    </Surface>
  );
}
