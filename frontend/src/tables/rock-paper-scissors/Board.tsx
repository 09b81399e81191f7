import type { VNode } from "preact";
import { Hand } from "../../play/art/Hand";
import type { Throw } from "../../play/types";
import type { BoardProps } from "../kit/board";
import { Choices } from "../kit/Spot";
import { Plates, Surface } from "../kit/Surface";

interface View {
  points: number[];
  shown: Throw[];
}

const COLOURS = ["#3aa5ff", "#ff8a3c"];

export default function Board({ view, names, turn }: BoardProps<View>): VNode {
  return (
    <>
      <Surface height={220} fill="#4b3f9e">
        <Plates names={names} turn={turn} colours={COLOURS} notes={view.points} />
        {COLOURS.map((colour, seat) => (
          <g
            key={colour}
            style={{ color: colour }}
            transform={seat ? "translate(360 70) scale(-1 1)" : "translate(0 70)"}
          >
            <foreignObject width={175} height={130}>
              <Hand shape={view.shown[seat] ?? "rock"} />
            </foreignObject>
          </g>
        ))}
      </Surface>
      <Choices labels={{ rock: "Rock", paper: "Paper", scissors: "Scissors" }} />
    </>
  );
}
