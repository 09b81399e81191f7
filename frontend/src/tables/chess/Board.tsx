import type { VNode } from "preact";
import { type BoardProps, CREAM, INK, upTo } from "../kit/board";
import { usePicking } from "../kit/Picker";
import { Choices, Spot } from "../kit/Spot";
import { centreOf, SQUARE, SQUARES_HEIGHT, Square, Squares, squareName } from "../kit/Squares";
import { At, Plates, Surface } from "../kit/Surface";
import { Piece } from "./Piece";

interface View {
  fen: string;
  last: string | null;
  check: boolean;
}

const NAMES: Record<string, string> = {
  p: "Pawn",
  n: "Knight",
  b: "Bishop",
  r: "Rook",
  q: "Queen",
  k: "King",
};

export default function Board({ view, names, turn, you, number }: BoardProps<View>): VNode {
  const { picked } = usePicking();
  const [placement] = view.fen.split(" ");
  const letters = placement.replaceAll("/", "").replace(/\d/g, (gap) => ".".repeat(Number(gap)));
  const [from, to] = (view.last ?? "")
    .split("-")
    .map((name) => upTo(64).find((square) => squareName(square) === name));
  const checked = view.check ? letters.indexOf(turn ? "k" : "K") : -1;
  return (
    <>
      <Surface height={SQUARES_HEIGHT} fill="#33456b">
        <Plates names={names} turn={turn} colours={[CREAM, INK]} />
        <Squares light="#eef0dd" dark="#7c9cc0" />
        {[from, to].map(
          (square) =>
            square !== undefined && (
              <Square key={square} {...centreOf(square, you)} fill="#ffd75e88" />
            ),
        )}
        {view.check && <Square {...centreOf(checked, you)} fill="#ff4d5ecc" />}
        {upTo(64).map(
          (square) =>
            letters[square] !== "." && (
              <At
                key={square === to ? `moved ${number}` : square}
                {...centreOf(square, you)}
                from={square === to ? centreOf(from ?? to, you) : undefined}
              >
                <Piece letter={letters[square]} />
              </At>
            ),
        )}
        {upTo(64).map((square) => (
          <Spot
            key={square}
            tap={squareName(square)}
            label={`${NAMES[letters[square].toLowerCase()] ?? "Square"} ${squareName(square)}`}
            {...centreOf(square, you)}
            width={SQUARE - 3}
            dot={letters[square] === "."}
          />
        ))}
      </Surface>
      {picked.length === 2 && <Choices labels={NAMES} />}
    </>
  );
}
