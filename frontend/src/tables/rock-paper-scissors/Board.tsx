import type { VNode } from "preact";
import { Hand } from "../../play/art/Hand";
import type { Throw } from "../../play/types";
import type { BoardProps } from "../kit/board";
import { DUEL_COLOURS, DuelScore, type DuelView } from "../kit/duel";
import { At } from "../kit/motion";
import { Choices } from "../kit/Spot";
import { Surface } from "../kit/Surface";

export default function Board(props: BoardProps<DuelView>): VNode {
  const { view, you } = props;
  const shapes = view.yours ? [view.yours] : [view.shown[you], view.shown[1 - you]];
  return (
    <>
      <Surface height={260} fill="#4b3f9e">
        <DuelScore {...props} />
        {DUEL_COLOURS.map((colour, side) => (
          <g
            key={colour}
            style={{ color: colour }}
            transform={side ? "translate(360 0) scale(-1 1)" : undefined}
          >
            <At key={view.rounds} x={0} y={80} from={{ x: -70, y: 40 }}>
              <foreignObject width={175} height={130}>
                <Hand shape={(shapes[side] ?? "rock") as Throw} />
              </foreignObject>
            </At>
          </g>
        ))}
      </Surface>
      <Choices labels={{ rock: "Rock", paper: "Paper", scissors: "Scissors" }} />
    </>
  );
}
