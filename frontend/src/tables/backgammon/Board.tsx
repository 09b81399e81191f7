import type { VNode } from "preact";
import { type BoardProps, CREAM, INK, type Point, spread, upTo } from "../kit/board";
import { Die, Disc } from "../kit/pieces";
import { Choices, Spot } from "../kit/Spot";
import { At, Label, Plates, Surface, WOOD } from "../kit/Surface";

interface View {
  checkers: number[][];
  roll: number[];
  left: number[];
  last: [seat: number, from: number, to: number] | null;
}

const COLOURS = [CREAM, "#c9304a"];
const OFF = 0;
const BAR = 25;

export default function Board({ view, names, turn, you, number }: BoardProps<View>): VNode {
  /** Where a seat's checker lies on one of its own points, counted from the foot of the stack. */
  function place(seat: number, point: number, height = 0): Point {
    const inward = seat === you ? -1 : 1;
    const rise = Math.min(height, 4) * 23;
    if (point === OFF) return { x: 346, y: 202 - inward * 154 + inward * height * 8 };
    if (point === BAR) return { x: 168, y: 202 - inward * (36 + rise) };
    const seen = seat === you ? point : BAR - point;
    const column = seen > 12 ? seen - 13 : 12 - seen;
    return {
      x: 16.5 + 25.5 * column + (column > 5 ? 22 : 0),
      y: seen > 12 ? 55 + rise : 349 - rise,
    };
  }

  const pips = view.checkers.map((side) =>
    side.reduce((sum, count, point) => sum + count * point, 0),
  );
  const dice = view.left.length ? view.left : view.roll;
  return (
    <>
      <Surface height={368} fill={WOOD}>
        <Plates names={names} turn={turn} colours={COLOURS} notes={pips} />
        <path d="M4 42h153v320H4zM179 42h153v320H179zM335 42h22v320h-22z" fill="#1b4a45" />
        {upTo(24).map((index) => {
          const { x } = place(you, index + 1);
          return (
            <path
              key={index}
              d={index < 12 ? `M${x - 12} 362l12-130 12 130` : `M${x - 12} 42l12 130 12-130`}
              fill={index % 2 ? "#e3b877" : "#3d8f83"}
            />
          );
        })}
        {view.checkers.flatMap((side, seat) =>
          side.flatMap((count, point) =>
            upTo(count).map((height) => {
              const isTop = height === count - 1;
              const [mover, from = 0, to] = view.last ?? [];
              const hasMoved = isTop && mover === seat && to === point;
              return (
                <At
                  key={`${seat}/${point}/${height}`}
                  {...place(seat, point, height)}
                  from={hasMoved ? place(seat, from, side[from]) : undefined}
                >
                  {point === OFF ? (
                    <rect x={-10} y={-3} width={20} height={7} rx={2} fill={COLOURS[seat]} />
                  ) : (
                    <Disc colour={COLOURS[seat]} radius={11.5} />
                  )}
                  {hasMoved && point !== OFF && <circle r={4} fill="#ffc933" />}
                  {isTop && count > 5 && point !== OFF && <Label fill={INK}>{count}</Label>}
                </At>
              );
            }),
          ),
        )}
        {upTo(dice.length).map((index) => (
          <g
            key={`${number}/${index}`}
            opacity={view.left.length ? 1 : 0.55}
            transform={`translate(${spread(index, dice.length, 36) + 75} 202)`}
          >
            <Die face={dice[index]} size={30} />
          </g>
        ))}
        {upTo(26).map((point) => {
          const { x, y } = place(turn, point);
          const label = { [OFF]: "Bear off", [BAR]: "The bar" }[point] ?? `Point ${point}`;
          return (
            <Spot
              key={point}
              tap={`${point}`}
              label={label}
              x={x}
              y={y > 202 ? 291 : 113}
              width={24}
              height={140}
            />
          );
        })}
      </Surface>
      <Choices labels={{ roll: "Roll the dice" }} />
    </>
  );
}
