import type { VNode } from "preact";
import { type BoardProps, CREAM, INK, upTo } from "../kit/board";
import { At, Hops, Vanish } from "../kit/motion";
import { Disc } from "../kit/pieces";
import { Spot } from "../kit/Spot";
import {
  centreOf,
  SQUARE,
  SQUARES_HEIGHT,
  SQUARES_REACH,
  Square,
  Squares,
  squareName,
} from "../kit/Squares";
import { Plates, Surface, WOOD } from "../kit/Surface";

interface View {
  squares: string;
  last: number[];
}

const COLOURS = ["#e03a4e", CREAM];

function Piece({ letter }: { letter: string }): VNode {
  return (
    <g>
      <Disc colour={COLOURS["rR".includes(letter) ? 0 : 1]} />
      {"RW".includes(letter) && (
        <path d="M-8 6l-2-12 6 5 4-8 4 8 6-5-2 12z" fill="#ffc933" stroke={INK} />
      )}
    </g>
  );
}

export default function Board({
  view: { squares, last },
  names,
  turn,
  you,
  number,
  before,
}: BoardProps<View>): VNode {
  const counts = [/r/gi, /w/gi].map((side) => squares.match(side)?.length ?? 0);
  const jumped = last
    .slice(1)
    .flatMap((end, hop) => (Math.abs(end - last[hop]) > 9 ? (end + last[hop]) / 2 : []));
  return (
    <Surface height={SQUARES_HEIGHT} reach={SQUARES_REACH} fill={WOOD}>
      <Plates names={names} turn={turn} colours={COLOURS} notes={counts} />
      <Squares light="#f0d5a4" dark="#5d3a24" />
      {[...new Set(last)].map((square) => (
        <Square key={square} {...centreOf(square, you)} fill="#ffd75e77" />
      ))}
      {before &&
        jumped.map((square, hop) => (
          <At key={`${number}/${square}`} {...centreOf(square, you)}>
            <Vanish delayMs={250 + 140 * hop}>
              <Piece letter={before.squares[square]} />
            </Vanish>
          </At>
        ))}
      {upTo(64).map((square) => {
        const hasMoved = square === last.at(-1);
        return (
          squares[square] !== "." && (
            <Hops
              key={hasMoved ? `moved ${number}` : square}
              path={(hasMoved ? last : [square]).map((stop) => centreOf(stop, you))}
            >
              <Piece letter={squares[square]} />
            </Hops>
          )
        );
      })}
      {upTo(64).map((square) => (
        <Spot
          key={square}
          tap={`${square}`}
          label={squareName(square)}
          {...centreOf(square, you)}
          width={SQUARE - 3}
          radius={21}
          dot={squares[square] === "."}
        />
      ))}
    </Surface>
  );
}
