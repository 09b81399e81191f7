import type { VNode } from "preact";
import { type BoardProps, CREAM } from "../kit/board";
import {
  Card,
  cardName,
  Hand,
  type HandView,
  Pile,
  RANKS,
  Rivals,
  Stock,
  SUITS,
  Suit,
} from "../kit/cards";
import { Choices } from "../kit/Spot";
import { Label, Pop, Surface } from "../kit/Surface";

interface View extends HandView {
  pile: string[];
  suit: string;
}

const draw = (card: string): VNode => <Card card={card} />;
const order = (card: string): number => card.charCodeAt(1) * 13 + RANKS.indexOf(card[0]);

export default function Board({ view, names, turn, you }: BoardProps<View>): VNode {
  return (
    <>
      <Surface height={370} fill="#6a3fb5">
        <Rivals sizes={view.hand_sizes} names={names} you={you} turn={turn} />
        <Stock size={view.stock_size} />
        <Pile cards={view.pile} draw={draw} />
        <g transform="translate(294 170)">
          <Pop key={view.suit}>
            <circle r={22} fill={CREAM} />
            <Suit suit={view.suit} transform="scale(1.4)" />
          </Pop>
          <Label y={36} size={12}>
            {SUITS[view.suit]}
          </Label>
        </g>
        <Hand
          cards={view.hand.toSorted((one, other) => order(one) - order(other))}
          y={302}
          draw={draw}
          name={cardName}
        />
      </Surface>
      <Choices labels={{ ...SUITS, draw: "Draw a card", pass: "Pass" }} />
    </>
  );
}
