import type { VNode } from "preact";
import { type BoardProps, upTo } from "../kit/board";
import { Die } from "../kit/pieces";
import { Choices } from "../kit/Spot";
import { At, FELT, Plates, Pop, Surface } from "../kit/Surface";

interface View {
  points: number[];
  rolls: [number, number][];
}

export default function Board({ view, names, turn, number }: BoardProps<View>): VNode {
  return (
    <>
      <Surface height={200} fill={FELT}>
        <Plates names={names} turn={turn} colours={["#3aa5ff", "#ff8a3c"]} notes={view.points} />
        {upTo(2 * view.rolls.length).map((die) => (
          <At
            key={`${Math.ceil(number / 2)}/${die}`}
            x={die < 2 ? 58 + 68 * die : 98 + 68 * die}
            y={120}
            from={{ x: 180, y: 240 }}
          >
            <Pop>
              <Die face={view.rolls.flat()[die]} size={58} />
            </Pop>
          </At>
        ))}
      </Surface>
      <Choices labels={{ roll: "Roll the dice" }} />
    </>
  );
}
