import type { VNode } from "preact";
import { type BoardProps, CREAM, upTo } from "../kit/board";
import { Flip } from "../kit/motion";
import { usePicking } from "../kit/Picker";
import { Disc } from "../kit/pieces";
import { Choices, Spot } from "../kit/Spot";
import {
  centreOf,
  SQUARE,
  SQUARES_HEIGHT,
  SQUARES_REACH,
  Squares,
  squareName,
} from "../kit/Squares";
import { Plates, Surface } from "../kit/Surface";

interface View {
  squares: string;
  last: number | null;
}

const COLOURS = ["#241e38", CREAM];

export default function Board({ view: { squares, last }, names, turn }: BoardProps<View>): VNode {
  const counts = [/0/g, /1/g].map((side) => squares.match(side)?.length ?? 0);
  const mustPass = usePicking().next.has("pass");
  return (
    <>
      <Surface height={SQUARES_HEIGHT} reach={SQUARES_REACH} fill="#14503c">
        <Plates names={names} turn={turn} colours={COLOURS} notes={counts} />
        <Squares light="#2aa574" dark="#23976a" />
        {upTo(64).map((square) => (
          <Spot
            key={square}
            tap={`${square}`}
            label={squareName(square)}
            {...centreOf(square)}
            width={SQUARE - 3}
            dot
          >
            {squares[square] !== "." && (
              <Flip key={squares[square]}>
                <Disc colour={COLOURS[Number(squares[square])]} />
              </Flip>
            )}
            {square === last && <circle r={4} fill="#ff4d5e" />}
          </Spot>
        ))}
      </Surface>
      {mustPass && <Choices labels={{ pass: "No move: pass" }} />}
    </>
  );
}
