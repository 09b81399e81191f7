import type { VNode } from "preact";
import { type BoardProps, CREAM, GOLD, INK, rivalsOf, spread } from "../kit/board";
import { Card, Hand, type HandView, RANKS, Rivals, rankName, rivalX, Stock } from "../kit/cards";
import { Pop } from "../kit/motion";
import { Choices } from "../kit/Spot";
import { Label, Plate, Surface } from "../kit/Surface";

interface View extends HandView {
  books: string[];
  scores: number[];
  hand_number: number;
  last: [seat: number, rival: number, rank: string, caught: number] | null;
}

function Books({
  ranks,
  x,
  y,
  width,
}: {
  ranks: string;
  x: number;
  y: number;
  width: number;
}): VNode {
  return (
    <g>
      {[...ranks].map((rank, index) => (
        <g
          key={rank}
          transform={`translate(${x + spread(index, ranks.length, 21, width) - 180} ${y})`}
        >
          <Pop>
            <rect x={-9} y={-11} width={18} height={22} rx={4} fill={GOLD} stroke="#0006" />
            <Label size={12} fill={INK}>
              {rankName(rank)}
            </Label>
          </Pop>
        </g>
      ))}
    </g>
  );
}

interface BubbleProps {
  x: number;
  speaker: string;
  words: string;
  fill: string;
}

function Bubble({ x, speaker, words, fill }: BubbleProps): VNode {
  return (
    <g transform={`translate(${x} 170)`}>
      <Pop delayMs={x > 180 ? 250 : 0}>
        <Label y={-28} size={12}>
          {[...speaker].slice(0, 16).join("")}
        </Label>
        <rect x={-60} y={-17} width={120} height={34} rx={17} fill={fill} />
        <Label size={15} fill={INK}>
          {words}
        </Label>
      </Pop>
    </g>
  );
}

export default function Board({ view, names, turn, you, number }: BoardProps<View>): VNode {
  const seats = names.length;
  const hand = view.hand.toSorted((one, other) => RANKS.indexOf(one[0]) - RANKS.indexOf(other[0]));
  const [asker = you, rival = you, rank, caught] = view.last ?? [];
  const asks = Object.fromEntries(names.map((name, seat) => [`seat${seat}`, `Ask ${name}`]));
  return (
    <>
      <Surface height={420} fill="#1173a6">
        <ellipse cx={180} cy={178} rx={168} ry={56} fill="#7fcdf444" />
        {[92, 268].map((x) => (
          <g key={x} transform={`translate(${x} 206) scale(${x < 180 ? 1 : -1} 1)`}>
            <path d="M-12 0l-10-8v16l10-8Q2-16 18 0 2 16-12 0" fill="#ff9d4d" />
            <circle cx={10} cy={-2} r={1.8} fill={INK} />
          </g>
        ))}
        <Rivals sizes={view.hand_sizes} scores={view.scores} names={names} you={you} turn={turn} />
        {rivalsOf(you, seats).map((seat) => (
          <Books
            key={seat}
            ranks={view.books[seat]}
            x={rivalX(seat, you, seats)}
            y={106}
            width={290 / (seats - 1)}
          />
        ))}
        <Stock size={view.stock_size} x={180} />
        {rank && (
          <g key={number}>
            <Bubble x={82} speaker={names[asker]} words={`Any ${rankName(rank)}s?`} fill={CREAM} />
            <Bubble
              x={278}
              speaker={names[rival]}
              words={caught ? `Here: ${caught}` : "Go fish!"}
              fill={caught ? GOLD : "#bfe8ff"}
            />
          </g>
        )}
        <Hand
          cards={hand}
          y={304}
          from={
            caught && rival !== you ? { x: rivalX(rival, you, seats), y: 64 } : { x: 180, y: 170 }
          }
          draw={(card) => <Card card={card} />}
          name={(card) => `Ask for ${rankName(card[0])}s`}
          tapOf={(card) => card[0]}
        />
        <Books ranks={view.books[you]} x={180} y={374} width={320} />
        <Plate x={92} y={402} name={names[you]} note={view.scores[you]} active={turn === you} />
        <Label x={268} y={402} size={12}>
          Deal {view.hand_number} of 3
        </Label>
      </Surface>
      <Choices labels={{ ...asks, deal: "Next deal" }} />
    </>
  );
}
