import type { VNode } from "preact";
import { type BoardProps, CREAM, spread, upTo } from "../kit/board";
import { Card } from "../kit/cards";
import { Chips } from "../kit/pieces";
import { Choices } from "../kit/Spot";
import { At, FELT, Label, Plate, Surface } from "../kit/Surface";

interface Box {
  seat: number;
  bet: number;
  cards: string[];
  total: number;
  done: boolean;
  returned: number | null;
}

interface View {
  hand_number: number;
  chips: number[];
  boxes: Box[];
  dealer: string[];
  dealer_total: number;
}

const LABELS = {
  10: "Bet 10",
  20: "Bet 20",
  50: "Bet 50",
  hit: "Hit",
  stand: "Stand",
  double: "Double",
  split: "Split",
  insure: "Insure",
  decline: "No insurance",
  deal: "Next hand",
};

function verdict({ total, bet, returned }: Box): string {
  const count = total > 21 ? "Bust" : `${total}`;
  if (returned === null) return count;
  const gain = returned - bet;
  return `${count} · ${gain > 0 ? `+${gain}` : gain || "push"}`;
}

export default function Board({ view, names, turn }: BoardProps<View>): VNode {
  const { boxes, dealer, chips } = view;
  const active = boxes.find((box) => !box.done);
  const dealerCards = dealer.length === 1 ? [...dealer, undefined] : dealer;
  const columns = Math.max(boxes.length, chips.length);
  const seatX = (index: number, count: number) => (360 * (index + 0.5)) / count;
  return (
    <>
      <Surface height={380} fill={FELT}>
        <path d="M0 96q180 110 360 0" fill="none" stroke="#ffd75e88" stroke-width={2} />
        <Label x={180} y={18}>
          {dealer.length ? `Dealer: ${view.dealer_total}` : "Place your bets"}
        </Label>
        <Label x={180} y={128} size={11} fill="#ffd75e">
          Hand {view.hand_number} of 5 · blackjack pays 3 to 2
        </Label>
        {upTo(dealerCards.length).map((index) => (
          <At
            key={`${index}${dealerCards[index]}`}
            x={spread(index, dealerCards.length, 40)}
            y={72}
            from={{ x: 380, y: 0 }}
          >
            <Card card={dealerCards[index]} />
          </At>
        ))}
        {upTo(boxes.length).map((at) => {
          const box = boxes[at];
          return (
            <At key={at} x={seatX(at, columns)} y={206}>
              {upTo(box.cards.length).map((index) => (
                <At
                  key={`${index}${box.cards[index]}`}
                  x={spread(index, box.cards.length, 26, Math.max(360 / columns - 58, 16)) - 180}
                  y={index * 3}
                  from={{ x: 200, y: -200 }}
                >
                  <Card card={box.cards[index]} />
                </At>
              ))}
              {box.cards.length > 0 && (
                <Label y={62} size={15} fill={box === active ? "#ffd75e" : CREAM}>
                  {verdict(box)}
                </Label>
              )}
              <At x={0} y={92}>
                <Chips amount={box.bet} />
              </At>
            </At>
          );
        })}
        {upTo(chips.length).map((seat) => (
          <g key={seat}>
            <Plate
              x={seatX(seat, chips.length)}
              y={338}
              width={chips.length > 2 ? 84 : 164}
              name={names[seat]}
              active={turn === seat}
            />
            <Label x={seatX(seat, chips.length)} y={364}>
              {chips[seat]} chips
            </Label>
          </g>
        ))}
      </Surface>
      <Choices labels={LABELS} />
    </>
  );
}
