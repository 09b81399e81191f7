import type { VNode } from "preact";
import { type BoardProps, type Point, upTo } from "../kit/board";
import { At } from "../kit/motion";
import { Disc } from "../kit/pieces";
import { Spot } from "../kit/Spot";
import { Plates, Surface } from "../kit/Surface";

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

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** The two ends of each line of four. */
function linesOf({ columns }: View): Point[][] {
  return columns.flatMap((stack, column) =>
    stack.flatMap((seat, row) =>
      DIRECTIONS.filter(([right, up]) =>
        upTo(4).every((step) => columns[column + right * step]?.[row + up * step] === seat),
      ).map(([right, up]) => [holeAt(column, row), holeAt(column + 3 * right, row + 3 * up)]),
    ),
  );
}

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
      {linesOf(view).map(([start, end]) => {
        const line = `M${start.x} ${start.y}L${end.x} ${end.y}`;
        return <path key={line} d={line} stroke="#fff" stroke-width={9} stroke-linecap="round" />;
      })}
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
