import type { VNode } from "preact";
import { type BoardProps, type Point, upTo } from "../kit/board";
import { Disc } from "../kit/pieces";
import { Spot } from "../kit/Spot";
import { At, Plates, Surface } from "../kit/Surface";

interface View {
  columns: number[][];
  last_column: number | null;
}

const COLOURS = ["#ff4d5e", "#ffc933"];
const holeAt = (column: number, row: number): Point => ({ x: 33 + 49 * column, y: 320 - 49 * row });
const HOLES = upTo(42).map((cell) => {
  const { x, y } = holeAt(cell % 7, Math.floor(cell / 7));
  return `M${x - 20} ${y}a20 20 0 1 0 40 0a20 20 0 1 0-40 0`;
});

export default function Board({ view, names, turn }: BoardProps<View>): VNode {
  return (
    <Surface height={352} fill="#1b2a6b">
      <Plates names={names} turn={turn} colours={COLOURS} />
      {view.columns.flatMap((stack, column) =>
        stack.map((seat, row) => (
          <At key={`${column}/${row}`} {...holeAt(column, row)} from={holeAt(column, 6)}>
            <Disc colour={COLOURS[seat]} radius={21} />
            {column === view.last_column && row === stack.length - 1 && (
              <circle r={5} fill="#fff" />
            )}
          </At>
        )),
      )}
      <path
        d={`M0 44h360v308H0z${HOLES.join("")}`}
        fill="#2f74f0"
        fill-rule="evenodd"
        stroke="#1d4fb8"
        stroke-width={2}
      />
      {view.columns.map((stack, column) => {
        const { x, y } = holeAt(column, stack.length);
        return (
          <Spot key={x} tap={`${column}`} label={`Column ${column + 1}`} x={x} y={y} width={49} dot>
            <rect x={-24} y={50 - y} width={48} height={296} fill="transparent" />
          </Spot>
        );
      })}
    </Surface>
  );
}
