import type { VNode } from "preact";
import { type BoardProps, CREAM, INK, type Point, spread, upTo } from "../kit/board";
import { Hops, Tumble } from "../kit/motion";
import { Die } from "../kit/pieces";
import { Choices, Spot } from "../kit/Spot";
import { Plate, Surface } from "../kit/Surface";

interface View {
  tokens: number[][];
  corners: number[];
  die: number | null;
  choosing: boolean;
  last: [seat: number, token: number] | null;
}

const COLOURS = ["#f0435a", "#2fb56b", "#f5b81f", "#3a8dff"];
const CELL = 23.5;
const STAR = "M0-8l2.4 5 5.4.6-4 3.8 1 5.400L0 4.200l-4.8 2.6 1-5.4-4-3.8 5.4-.6z";
/** A quarter of the track in cells from the centre, from the start of the bottom left corner. */
const QUARTER = [
  [-1, 6],
  [-1, 5],
  [-1, 4],
  [-1, 3],
  [-1, 2],
  [-2, 1],
  [-3, 1],
  [-4, 1],
  [-5, 1],
  [-6, 1],
  [-7, 1],
  [-7, 0],
  [-7, -1],
];

function turned([right, down]: number[], quarters: number): Point {
  return quarters
    ? turned([-down, right], quarters - 1)
    : { x: 180 + right * CELL, y: 180 + down * CELL };
}

function placeAt(corner: number, place: number, token = 0): Point {
  if (place < 0) return turned([-5.4 + 1.8 * (token % 2), 3.3 + 1.8 * (token >> 1)], corner);
  if (place > 50) return turned([0, 57 - place], corner);
  return turned(QUARTER[place % 13], corner + Math.floor(place / 13));
}

/** One colour's yard, arm of the track and home column, drawn at the bottom left and turned. */
function Corner({ corner }: { corner: number }): VNode {
  const colour = COLOURS[corner];
  const star = placeAt(0, 8);
  return (
    <g transform={`rotate(${90 * corner} 180 180)`}>
      <rect x={4} y={216} width={140} height={140} rx={12} fill={colour} />
      <rect x={28} y={233} width={92} height={92} rx={20} fill={CREAM} />
      {upTo(4).map((token) => {
        const { x, y } = placeAt(0, -1, token);
        return <circle key={token} cx={x} cy={y} r={16} fill={colour} opacity={0.3} />;
      })}
      <path d="M180 180l35 35h-70z" fill={colour} />
      {[...upTo(13), 51, 52, 53, 54, 55].map((place) => {
        const { x, y } = placeAt(0, place);
        return (
          <rect
            key={place}
            x={x - 11}
            y={y - 11}
            width={22}
            height={22}
            rx={4}
            fill={place === 0 || place > 50 ? colour : CREAM}
          />
        );
      })}
      <path d={STAR} transform={`translate(${star.x} ${star.y})`} fill="#b9a98a" />
    </g>
  );
}

export default function Board({ view, names, turn, number, before }: BoardProps<View>): VNode {
  const tokens = view.tokens.flatMap((places, seat) =>
    places.map((place, token) => ({ seat, token, ...placeAt(view.corners[seat], place, token) })),
  );

  /** The squares that a token has just crossed. One that was knocked back flies straight home. */
  function pathOf(seat: number, token: number): Point[] {
    const end = view.tokens[seat][token];
    const start = before?.tokens[seat][token] ?? end;
    const places =
      end < start ? [start, start, end] : upTo(end - start + 1).map((step) => start + step);
    return places.map((place) => placeAt(view.corners[seat], place, token));
  }

  // The mover's tokens go on top, where they can be tapped.
  tokens.sort((one, other) => Number(one.seat === turn) - Number(other.seat === turn));
  return (
    <>
      <Surface height={360} reach={34} fill="#4b3f72">
        {upTo(4).map((corner) => (
          <Corner key={corner} corner={corner} />
        ))}
        {view.corners.map((corner, seat) => {
          const { x, y } = turned([-4.5, 4.5], corner);
          return (
            <Plate
              key={corner}
              x={x}
              y={y > 180 ? 342 : 18}
              width={112}
              name={names[seat]}
              active={turn === seat}
            />
          );
        })}
        {view.die && (
          <g transform="translate(180 180)">
            <Tumble key={before?.choosing ? number - 1 : number}>
              <Die face={view.die} size={32} />
            </Tumble>
          </g>
        )}
        {tokens.map((piece) => {
          const { seat, token, x, y } = piece;
          const crowd = tokens.filter((other) => other.x === x && other.y === y);
          const nudge = spread(crowd.indexOf(piece), crowd.length, 7) - 180;
          return (
            <Hops
              key={`${seat}/${token}/${view.tokens[seat][token]}`}
              path={[...pathOf(seat, token).slice(0, -1), { x: x + nudge, y }]}
            >
              {view.last?.[0] === seat && view.last[1] === token && (
                <circle r={15} fill="#fff9" stroke={INK} stroke-dasharray="3 3" />
              )}
              <Spot
                tap={seat === turn ? `${token}` : ""}
                label={`Token ${token + 1}`}
                width={32}
                radius={18}
              >
                <path
                  d="M-9 9q6-6 6-11a6.5 6.5 0 1 1 6 0q0 5 6 11q-9 5-18 0z"
                  fill={COLOURS[view.corners[seat]]}
                  stroke={INK}
                  stroke-width={1.8}
                  transform="scale(1.15) translate(0 -2)"
                />
                <circle cx={-2} cy={-13} r={2} fill="#fffc" />
              </Spot>
            </Hops>
          );
        })}
      </Surface>
      <Choices labels={{ roll: "Roll the die" }} />
    </>
  );
}
