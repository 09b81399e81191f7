import type { VNode } from "preact";
import { type BoardProps, CREAM } from "../kit/board";
import { Card, cardName, Hand, Pile, RANKS, Rivals, Stock, SUITS, Suit } from "../kit/cards";
import { Pop } from "../kit/motion";
import { Count, Footer, type SheddingView } from "../kit/Shedding";
import { Choices } from "../kit/Spot";
import { Label, Surface } from "../kit/Surface";

interface View extends SheddingView {
  pile: string[];
  suit: string;
}

const draw = (card: string): VNode => <Card card={card} />;
const order = (card: string): number => card.charCodeAt(1) * 13 + RANKS.indexOf(card[0]);

const CLOTH = "#6a3fb5";

export default function Board(props: BoardProps<View>): VNode {
  const { view, names, turn, you } = props;
  if (view.shown.length) {
    return (
      <>
        <Surface height={404} fill={CLOTH}>
          <Count {...props} draw={draw} />
        </Surface>
        <Choices labels={{ deal: "Next hand" }} />
      </>
    );
  }
  return (
    <>
      <Surface height={404} fill={CLOTH}>
        <Rivals sizes={view.hand_sizes} scores={view.scores} names={names} you={you} turn={turn} />
        <Stock size={view.stock_size} />
        <Pile {...props} cards={view.pile} draw={draw} />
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
        <Footer {...props} y={386} />
      </Surface>
      <Choices labels={{ ...SUITS, draw: "Draw a card", pass: "Pass" }} />
    </>
  );
}
