import type { VNode } from "preact";
import { Button, useAction } from "../shell";
import { dance, myPose } from "./actions";
import { MOVE_IDS, MOVE_NAMES, type Move } from "./dances";
import css from "./Inside.module.css";

/** Straight under the floor, so that a phone shows the dancer and the buttons together. */
export function Moves(): VNode {
  const pose = myPose.value;
  const moving = useAction((move: Move) => dance(move));
  return (
    <div class={css.moves}>
      {MOVE_IDS.map((move) => (
        <Button
          key={move}
          size="small"
          variant={pose?.move === move ? "primary" : "secondary"}
          aria-pressed={pose?.move === move}
          onClick={() => moving.run(move)}
        >
          {MOVE_NAMES[move]}
        </Button>
      ))}
    </div>
  );
}
