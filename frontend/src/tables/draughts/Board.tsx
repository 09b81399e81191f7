import type { VNode } from "preact";
import { type BoardProps, CREAM, INK, upTo } from "../kit/board";
import { Disc } from "../kit/pieces";
import { Spot } from "../kit/Spot";
import { centreOf, SQUARE, SQUARES_HEIGHT, Square, Squares, squareName } from "../kit/Squares";
import { At, Plates, Surface, WOOD } from "../kit/Surface";

interface View {
  squares: string;
  last: number[];
}

const COLOURS = ["#e03a4e", CREAM];

export default function Board({
  view: { squares, last },
  names,
  turn,
  you,
  number,
}: BoardProps<View>): VNode {
  const counts = [/r/gi, /w/gi].map((side) => squares.match(side)?.length ?? 0);
  return (
    <Surface height={SQUARES_HEIGHT} fill={WOOD}>
      <Plates names={names} turn={turn} colours={COLOURS} notes={counts} />
      <Squares light="#f0d5a4" dark="#5d3a24" />
      {[...new Set(last)].map((square) => (
        <Square key={square} {...centreOf(square, you)} fill="#ffd75e55" />
      ))}
      {upTo(64).map((square) => {
        const hasMoved = square === last.at(-1);
        return (
          squares[square] !== "." && (
            <At
              key={hasMoved ? `moved ${number}` : square}
              {...centreOf(square, you)}
              from={hasMoved ? centreOf(last[0], you) : undefined}
            >
              <Disc colour={COLOURS["rR".includes(squares[square]) ? 0 : 1]} />
              {"RW".includes(squares[square]) && (
                <path d="M-8 6l-2-12 6 5 4-8 4 8 6-5-2 12z" fill="#ffc933" stroke={INK} />
              )}
            </At>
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
