import type { VNode } from "preact";
import { type BoardProps, CREAM, INK, upTo } from "../kit/board";
import { At, Vanish } from "../kit/motion";
import { usePicking } from "../kit/Picker";
import { Choices, Spot } from "../kit/Spot";
import {
  centreOf,
  SQUARE,
  SQUARES_HEIGHT,
  SQUARES_REACH,
  Square,
  Squares,
  squareName,
} from "../kit/Squares";
import { Label, Plates, Surface } from "../kit/Surface";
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

function lettersOf({ fen }: View): string {
  const [placement] = fen.split(" ");
  return placement.replaceAll("/", "").replace(/\d/g, (gap) => ".".repeat(Number(gap)));
}

export default function Board({ view, names, turn, you, number, before }: BoardProps<View>): VNode {
  const { picked } = usePicking();
  const letters = lettersOf(view);
  const earlier = before ? lettersOf(before) : letters;
  const [from, to] = (view.last ?? "")
    .split("-")
    .map((name) => upTo(64).find((square) => squareName(square) === name));
  const checked = view.check ? letters.indexOf(turn ? "k" : "K") : -1;
  const isWhite = (letter: string) => letter < "a";
  const left = upTo(64).filter(
    (square) => earlier[square] !== "." && earlier[square] !== letters[square],
  );
  const taken = left.find((square) => isWhite(earlier[square]) === (turn === 0));

  /** Where the piece on a square has just come from. In castling the rook moves too. */
  function origin(square: number): number | undefined {
    if (square === to) return from;
    return earlier[square] === "." ? left.find((other) => other !== from) : undefined;
  }

  return (
    <>
      <Surface height={SQUARES_HEIGHT} reach={SQUARES_REACH} fill="#33456b">
        <Plates names={names} turn={turn} colours={[CREAM, INK]} />
        <Squares light="#eef0dd" dark="#7c9cc0" />
        {[from, to].map(
          (square) =>
            square !== undefined && (
              <Square key={square} {...centreOf(square, you)} fill="#ffe14dbb" />
            ),
        )}
        {view.check && <Square {...centreOf(checked, you)} fill="#ff4d5ecc" />}
        {upTo(8).map((line) => (
          <g key={line}>
            <Label x={9} y={49 + SQUARE * line} size={9} fill="#33456b">
              {you ? line + 1 : 8 - line}
            </Label>
            <Label x={43 + SQUARE * line} y={387} size={9} fill="#33456b">
              {"abcdefgh"[you ? 7 - line : line]}
            </Label>
          </g>
        ))}
        {taken !== undefined && (
          <At key={`taken ${number}`} {...centreOf(taken, you)}>
            <Vanish delayMs={200}>
              <Piece letter={earlier[taken]} />
            </Vanish>
          </At>
        )}
        {upTo(64).map(
          (square) =>
            letters[square] !== "." && (
              <At
                key={square === to ? `moved ${number}` : square}
                {...centreOf(square, you)}
                from={centreOf(origin(square) ?? square, you)}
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
