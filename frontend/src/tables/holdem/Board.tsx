import type { VNode } from "preact";
import { type BoardProps, CREAM, INK, upTo } from "../kit/board";
import { Card, rivalX } from "../kit/cards";
import { At, Flip } from "../kit/motion";
import { Chips } from "../kit/pieces";
import { FELT, Label, Plate, Surface, WOOD } from "../kit/Surface";
import { Actions } from "./Actions";

interface Stack {
  chips: number;
  bet: number;
  staked: number;
  folded: boolean;
  won: number;
  shown: string[];
  hand_name: string;
}

interface View {
  hand_number: number;
  button: number;
  stacks: Stack[];
  board: string[];
  between_hands: boolean;
  to_call: number;
  hand: string[];
  hand_name: string;
}

export default function Board({ view, names, turn, you, number }: BoardProps<View>): VNode {
  const { stacks, board } = view;
  const pot = stacks.reduce((sum, stack) => sum + stack.staked, 0);
  return (
    <>
      <Surface height={380} fill="#4a1f33">
        <rect
          x={6}
          y={44}
          width={348}
          height={290}
          rx={110}
          fill={FELT}
          stroke={WOOD}
          stroke-width={9}
        />
        {upTo(5).map((index) => (
          <rect
            key={index}
            x={42 + 56 * index}
            y={151}
            width={52}
            height={74}
            rx={6}
            fill="#0002"
          />
        ))}
        {board.map((card, index) => (
          <At key={card} x={68 + 56 * index} y={188} from={{ x: 180, y: 100 }}>
            <Card card={card} />
          </At>
        ))}
        <Label x={180} y={138} fill="#ffd75e">
          Hand {view.hand_number} of 10 · pot {pot}
        </Label>
        {upTo(stacks.length).map((seat) => {
          const stack = stacks[seat];
          const isYou = seat === you;
          const cards = isYou ? view.hand : stack.shown;
          const isOut = stack.chips + stack.staked === 0;
          const named = isOut
            ? "Out of chips"
            : stack.folded
              ? "Folded"
              : isYou
                ? view.hand_name
                : stack.hand_name;
          return (
            <At key={seat} x={isYou ? 180 : rivalX(seat, you, stacks.length)} y={isYou ? 300 : 68}>
              {upTo(isOut ? 0 : 2).map((index) => (
                <g
                  key={index}
                  opacity={stack.folded ? 0.35 : 1}
                  transform={`scale(${isYou ? 1.1 : 0.75}) translate(${(index - 0.5) * 40} 0) rotate(${(index - 0.5) * 8})`}
                >
                  <Flip key={`${view.hand_number}${cards[index]}`}>
                    <Card card={cards[index]} />
                  </Flip>
                </g>
              ))}
              <Plate
                x={0}
                y={isYou ? 60 : -48}
                width={isYou ? 164 : 114}
                name={names[seat]}
                note={stack.chips}
                active={view.between_hands ? stack.won > 0 : turn === seat}
              />
              <Label y={isYou ? -56 : 42} size={12}>
                {[named, stack.won && `+${stack.won}`].filter(Boolean).join(" ")}
              </Label>
              {stack.bet > 0 && (
                <At x={isYou ? 74 : 0} y={isYou ? -20 : 44} from={{ x: 0, y: 0 }}>
                  <Chips amount={stack.bet} />
                </At>
              )}
              {seat === view.button && (
                <At x={isYou ? -72 : -44} y={22}>
                  <circle r={9} fill={CREAM} />
                  <Label size={11} fill={INK}>
                    D
                  </Label>
                </At>
              )}
            </At>
          );
        })}
      </Surface>
      <Actions key={number} toCall={view.to_call} hasBet={stacks.some((stack) => stack.bet > 0)} />
    </>
  );
}
