import type { VNode } from "preact";
import { type BoardProps, CREAM, INK, type Point, rivalsOf, spread, upTo } from "./board";
import { At } from "./motion";
import { usePicking } from "./Picker";
import { Spot } from "./Spot";
import { Label, Plate } from "./Surface";

export const CARD = { x: -26, y: -37, width: 52, height: 74, rx: 6 };
export const RANKS = "23456789TJQKA";
export const SUITS: Record<string, string> = {
  C: "Clubs",
  D: "Diamonds",
  H: "Hearts",
  S: "Spades",
};
const SUIT_PATHS: Record<string, string> = {
  C: "M-2 2a4.6 4.6 0 1 1-2-4.5a4.8 4.8 0 1 1 8 0A4.6 4.6 0 1 1 2 2l2 8h-8z",
  D: "M0-10Q3-4 8 0 3 4 0 10-3 4-8 0-3-4 0-10",
  H: "M0 9C-16-2-6-14 0-5 6-14 16-2 0 9",
  S: "M0-10C16 1 7 10 1 4l3 6h-8l3-6C-7 10-16 1 0-10",
};

export interface HandView {
  hand: string[];
  hand_sizes: number[];
  stock_size: number;
}

export const rankName = (rank: string): string => (rank === "T" ? "10" : rank);
export const cardName = (card: string): string => `${rankName(card[0])} of ${SUITS[card[1]]}`;
const colourOf = (suit: string): string => ("DH".includes(suit) ? "#d92f48" : INK);

export function Suit({ suit, transform }: { suit: string; transform?: string }): VNode {
  return <path d={SUIT_PATHS[suit]} fill={colourOf(suit)} transform={transform} />;
}

export function Blank({ fill = "#fffefb" }: { fill?: string }): VNode {
  return (
    <g>
      <rect {...CARD} x={CARD.x - 1} y={CARD.y + 2} fill="#0004" />
      <rect {...CARD} fill={fill} stroke="#0004" />
    </g>
  );
}

/** A playing card, or without `card` the back of one. */
export function Card({ card }: { card?: string }): VNode {
  if (!card) {
    return (
      <g>
        <Blank />
        <rect x={-22} y={-33} width={44} height={66} rx={4} fill="#5b46d9" />
        <path d="M0-27 17 0 0 27-17 0zM0-15 9 0 0 15-9 0z" fill="#8f7fff" fill-rule="evenodd" />
        <circle r={3.5} fill="#ffd75e" />
      </g>
    );
  }
  const [rank, suit] = card;
  return (
    <g>
      <Blank />
      <Label x={-15} y={-25} size={17} fill={colourOf(suit)}>
        {rankName(rank)}
      </Label>
      <Suit suit={suit} transform="translate(-15 -9) scale(.6)" />
      {"JQK".includes(rank) ? (
        <Courtier rank={rank} robe={colourOf(suit)} />
      ) : (
        <Suit suit={suit} transform="translate(6 15) scale(1.6)" />
      )}
    </g>
  );
}

function Courtier({ rank, robe }: { rank: string; robe: string }): VNode {
  return (
    <g transform="translate(7 6)">
      {rank === "Q" && <rect x={-11} y={-8} width={22} height={24} rx={9} fill="#4a2c1a" />}
      <path d="M-15 27q0-17 15-17t15 17z" fill={robe} />
      <circle r={9} fill="#c98d5f" />
      {rank === "K" && <path d="M-8 3q8 4 16 0Q6 16 0 17-6 16-8 3" fill="#e8e2d6" />}
      <path d="M-3 0h.1M3 0h.1" stroke={INK} stroke-width={2.4} stroke-linecap="round" />
      <path
        d={rank === "J" ? "M-11-4q2-13 15-9l8-5-2 14z" : "M-9-5l-2-13 6 5 5-8 5 8 6-5-2 13z"}
        fill={rank === "J" ? "#3aa5ff" : "#f5b81f"}
      />
    </g>
  );
}

interface HandProps {
  /** In the order to show them. */
  cards: string[];
  y: number;
  draw: (card: string) => VNode;
  name: (card: string) => string;
  tapOf?: (card: string) => string;
  /** Where a new card comes from. */
  from?: Point;
}

/** Your own cards, in more rows as they grow. One that can be played stands up. */
export function Hand({
  cards,
  y,
  draw,
  name,
  tapOf = (card) => card,
  from = { x: 130, y: 170 },
}: HandProps): VNode {
  const { starts } = usePicking();
  const rows = Math.min(Math.ceil(cards.length / 7), 3);
  const across = Math.ceil(cards.length / rows);
  return (
    <g>
      {cards.map((card, index) => {
        const copy = index - cards.indexOf(card);
        const row = Math.floor(index / across) - (rows - 1) / 2;
        const top = y + row * (rows > 2 ? 32 : 44) - (starts.has(tapOf(card)) ? 8 : 0);
        return (
          <At
            key={`${card}${copy}`}
            x={spread(index % across, across, 54, 290)}
            y={top}
            from={from}
          >
            <Spot tap={tapOf(card)} label={name(card)} width={CARD.width} height={CARD.height}>
              {draw(card)}
            </Spot>
          </At>
        );
      })}
    </g>
  );
}

interface RivalsProps {
  sizes: number[];
  scores: number[];
  names: string[];
  you: number;
  turn: number;
  back?: VNode;
}

/** Where another seat sits along the top. */
export function rivalX(seat: number, you: number, seats: number): number {
  return spread(rivalsOf(you, seats).indexOf(seat), seats - 1, 176, 236);
}

/** The other seats, with their hands face down. */
export function Rivals({ sizes, scores, names, you, turn, back = <Card /> }: RivalsProps): VNode {
  return (
    <g>
      {rivalsOf(you, sizes.length).map((seat) => (
        <g key={seat} transform={`translate(${rivalX(seat, you, sizes.length)} 0)`}>
          {upTo(sizes[seat]).map((index) => {
            const offset = spread(index, sizes[seat], 14, 70) - 180;
            return (
              <g key={index} transform={`translate(${offset} 64) rotate(${-offset / 4}) scale(.6)`}>
                {back}
              </g>
            );
          })}
          {sizes[seat] > 0 && (
            <g transform="translate(0 80)">
              <circle r={11} fill={sizes[seat] === 1 ? "#d92f48" : INK} stroke={CREAM} />
              <Label size={12}>{sizes[seat]}</Label>
            </g>
          )}
          <Plate
            x={0}
            y={21}
            width={sizes.length > 3 ? 114 : 164}
            name={names[seat]}
            note={scores[seat]}
            active={turn === seat}
          />
        </g>
      ))}
    </g>
  );
}

/** The face-down stock, which "draw" taps. */
export function Stock({
  size,
  x = 130,
  back = <Card />,
}: {
  size: number;
  x?: number;
  back?: VNode;
}): VNode {
  return (
    <Spot tap="draw" label="The stock" x={x} y={170} width={CARD.width} height={CARD.height}>
      <rect {...CARD} fill="#0002" />
      {size > 1 && <g transform="translate(3 3)">{back}</g>}
      {size > 0 && back}
      <Label y={52} size={12} fill={CREAM}>
        {size} left
      </Label>
    </Spot>
  );
}

interface PileProps extends Pick<BoardProps<unknown>, "you" | "mover" | "names"> {
  cards: string[];
  draw: (card: string) => VNode;
}

/** The last few cards played, a little askew. A new one flies in from whoever played it. */
export function Pile({ cards, draw, you, mover, names }: PileProps): VNode {
  const isRivals = mover !== null && mover !== you;
  const from = isRivals ? { x: rivalX(mover, you, names.length), y: 64 } : { x: 180, y: 300 };
  return (
    <g>
      {upTo(cards.length)
        .slice(-4)
        .map((index) => (
          <At key={`${index}${cards[index]}`} x={206} y={170} from={from}>
            <g transform={`rotate(${[4, -13, 12, -5][index % 4]}) scale(1.1)`}>
              {draw(cards[index])}
            </g>
          </At>
        ))}
    </g>
  );
}
