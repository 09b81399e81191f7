import type { VNode } from "preact";
import { type BoardProps, INK, rivalsOf } from "../kit/board";
import { Card, Hand, type HandView, RANKS, Rivals, rankName, rivalX, Stock } from "../kit/cards";
import { Choices } from "../kit/Spot";
import { Label, Surface } from "../kit/Surface";

interface View extends HandView {
  books: string[];
  heard: string[];
}

const POND = [
  [70, 150],
  [296, 178],
  [250, 140],
];
const listed = (ranks: string): string => [...ranks].map(rankName).join(" ");

export default function Board({ view, names, turn, you }: BoardProps<View>): VNode {
  const seats = names.length;
  const hand = view.hand.toSorted((one, other) => RANKS.indexOf(one[0]) - RANKS.indexOf(other[0]));
  const books = (seat: number) => `Books: ${listed(view.books[seat]) || "none"}`;
  return (
    <>
      <Surface height={390} fill="#1581b8">
        <ellipse cx={180} cy={174} rx={160} ry={56} fill="#7fcdf444" />
        {POND.map(([x, y]) => (
          <g key={x} transform={`translate(${x} ${y + 10}) scale(${x < 180 ? 1 : -1} 1)`}>
            <path d="M-12 0l-10-8v16l10-8Q2-16 18 0 2 16-12 0" fill="#ff9d4d" />
            <circle cx={10} cy={-2} r={1.8} fill={INK} />
          </g>
        ))}
        <Rivals sizes={view.hand_sizes} names={names} you={you} turn={turn} />
        {rivalsOf(you, seats).map((seat) => (
          <Label key={seat} x={rivalX(seat, you, seats)} y={102} size={12}>
            {books(seat)}
          </Label>
        ))}
        <Stock size={view.stock_size} x={180} />
        <Hand
          cards={hand}
          y={304}
          draw={(card) => <Card card={card} />}
          name={(card) => `Ask for ${rankName(card[0])}s`}
          tapOf={(card) => card[0]}
        />
        <Label x={180} y={378}>
          {books(you)}
        </Label>
      </Surface>
      {seats > 2 && (
        <Choices
          labels={Object.fromEntries(names.map((name, seat) => [`seat${seat}`, `Ask ${name}`]))}
        />
      )}
    </>
  );
}
