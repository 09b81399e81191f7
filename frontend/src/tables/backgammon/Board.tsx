import type { VNode } from "preact";
import { type BoardProps, CREAM, GOLD, INK, type Point, spread, upTo } from "../kit/board";
import { At, Tumble } from "../kit/motion";
import { Die, Disc } from "../kit/pieces";
import { Choices, Spot } from "../kit/Spot";
import { Label, Plates, Surface, WOOD } from "../kit/Surface";

interface View {
  checkers: number[][];
  roll: number[];
  left: number[];
  /** Each step of the latest turn. */
  last: [seat: number, from: number, to: number][];
  scores: number[];
  target: number;
  cube: number;
  cube_owner: number | null;
  doubled: boolean;
  crawford: boolean;
}

const COLOURS = [CREAM, "#c9304a"];
const OFF = 0;
const BAR = 25;

export default function Board({ view, names, turn, you, number, before }: BoardProps<View>): VNode {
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
  const hasRolled =
    before?.left.length === 0 &&
    `${before.checkers}` === `${view.checkers}` &&
    before.doubled === view.doubled;
  const die = (index: number) => <Die face={dice[index]} size={30} />;
  const cubeY = view.cube_owner === null ? 202 : view.cube_owner === you ? 346 : 58;
  const labels = {
    roll: "Roll the dice",
    double: `Double to ${2 * view.cube}`,
    take: `Take, for ${2 * view.cube}`,
    drop: `Drop, and lose ${view.cube}`,
    deal: "Next game",
  };
  return (
    <>
      <Surface height={388} fill={WOOD}>
        <Plates names={names} turn={turn} colours={COLOURS} notes={view.scores} />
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
              const arrivals = view.last.filter(([mover, , to]) => mover === seat && to === point);
              const departures = view.last.filter(
                ([mover, from]) => mover === seat && from === point,
              );
              const hasMoved = height >= count - arrivals.length + departures.length;
              const [mover, from = 0, to = 0] = view.last.at(-1) ?? [];
              const origin = mover === seat ? place(seat, from, side[from]) : place(seat, BAR - to);
              return (
                <At
                  key={`${seat}/${point}/${height}`}
                  {...place(seat, point, height)}
                  from={before && isTop && view.last.length ? origin : undefined}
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
            key={`${hasRolled ? number : "held"}/${index}`}
            opacity={view.left.length ? 1 : 0.55}
            transform={`translate(${spread(index, dice.length, 36) + 75} 202)`}
          >
            {hasRolled ? <Tumble>{die(index)}</Tumble> : die(index)}
          </g>
        ))}
        {!view.crawford && (
          <At x={view.doubled ? 80 : 168} y={view.doubled ? 202 : cubeY}>
            <g transform={view.doubled ? "scale(2)" : undefined}>
              <rect x={-10} y={-10} width={20} height={20} rx={4} fill={GOLD} stroke={INK} />
              <Label fill={INK}>{view.doubled ? 2 * view.cube : view.cube}</Label>
            </g>
          </At>
        )}
        <Label x={180} y={375} size={12}>
          First to {view.target} · pips {pips[you]} to {pips[1 - you]}
          {view.crawford && " · Crawford: no cube"}
        </Label>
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
      <Choices labels={labels} />
    </>
  );
}
