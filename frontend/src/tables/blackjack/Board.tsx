import type { VNode } from "preact";
import { type BoardProps, CREAM, spread, upTo } from "../kit/board";
import { Card } from "../kit/cards";
import { At } from "../kit/motion";
import { Chips } from "../kit/pieces";
import { Choices } from "../kit/Spot";
import { FELT, Label, Plate, Surface } from "../kit/Surface";

interface Box {
  seat: number;
  bet: number;
  cards: string[];
  total: number;
  done: boolean;
  surrendered: boolean;
  returned: number | null;
}

interface View {
  hand_number: number;
  between_hands: boolean;
  chips: number[];
  boxes: Box[];
  dealer: string[];
  dealer_total: number;
}

const LABELS = {
  10: "Bet 10",
  20: "Bet 20",
  50: "Bet 50",
  100: "Bet 100",
  hit: "Hit",
  stand: "Stand",
  double: "Double",
  split: "Split",
  surrender: "Surrender",
  insure: "Insure",
  decline: "No insurance",
  deal: "Next hand",
};

function verdict({ total, bet, returned, surrendered }: Box): string {
  const count = surrendered ? "Gave up" : total > 21 ? "Bust" : `${total}`;
  if (returned === null) return count;
  const gain = returned - bet;
  return `${count} · ${gain > 0 ? `+${gain}` : gain || "push"}`;
}

export default function Board({ view, names, turn }: BoardProps<View>): VNode {
  const { dealer, chips } = view;
  const boxes = view.boxes.toSorted((one, other) => one.seat - other.seat);
  const active = view.boxes.find((box) => !box.done);
  const dealerCards = dealer.length === 1 ? [...dealer, undefined] : dealer;
  // Each seat keeps its own part of the table, which a split divides.
  const share = (box: Box) => boxes.filter((other) => other.seat === box.seat);
  const widthOf = (box: Box) => 360 / chips.length / share(box).length;
  const boxX = (box: Box) =>
    (360 * box.seat) / chips.length + widthOf(box) * (share(box).indexOf(box) + 0.5);
  const seatX = (index: number, count: number) => (360 * (index + 0.5)) / count;
  return (
    <>
      <Surface height={380} fill={FELT}>
        <path d="M0 96q180 110 360 0" fill="none" stroke="#ffd75e88" stroke-width={2} />
        <Label x={180} y={18}>
          {dealer.length
            ? `Dealer: ${view.dealer_total}${view.dealer_total > 21 ? ", bust" : ""}`
            : "Place your bets"}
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
        {upTo(chips.length).map((seat) => (
          <circle
            key={seat}
            cx={seatX(seat, chips.length)}
            cy={298}
            r={19}
            fill="none"
            stroke="#fff5"
            stroke-width={2}
          />
        ))}
        {upTo(boxes.length).map((at) => {
          const box = boxes[at];
          return (
            <At key={`${box.seat}/${share(box).indexOf(box)}`} x={boxX(box)} y={206}>
              {box === active && box.cards.length > 0 && (
                <rect
                  x={2 - widthOf(box) / 2}
                  y={-48}
                  width={widthOf(box) - 4}
                  height={162}
                  rx={12}
                  fill="#ffd75e33"
                  stroke="#ffd75e"
                />
              )}
              {upTo(box.cards.length).map((index) => (
                <At
                  key={`${index}${box.cards[index]}`}
                  x={spread(index, box.cards.length, 26, Math.max(widthOf(box) - 62, 16)) - 180}
                  y={index * 3}
                  from={{ x: 200, y: -200 }}
                >
                  <Card card={box.cards[index]} />
                </At>
              ))}
              {box.cards.length > 0 && (
                <Label
                  y={62}
                  size={widthOf(box) < 80 ? 10 : 14}
                  fill={box === active ? "#ffd75e" : CREAM}
                >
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
              active={turn === seat && !view.between_hands}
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
