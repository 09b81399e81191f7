import type { ComponentType, VNode } from "preact";
import { useRef } from "preact/hooks";
import { Lazy, type Schemas, Spinner } from "../../shell";
import type { BoardProps } from "../kit/board";
import { Picker } from "../kit/Picker";
import css from "./Table.module.css";
import type { Frame } from "./useTable";

const boards = import.meta.glob<{ default: ComponentType<BoardProps<unknown>> }>("../*/Board.tsx");

interface SceneProps {
  game: string;
  frame: Frame;
  seats: Schemas["TableSeat"][];
  moves?: string[];
  hint?: string | null;
  onMove?: (move: string) => void;
}

/** One frame of any game: its own board, and what has just happened. */
export function Scene({ game, frame, seats, moves = [], hint, onMove }: SceneProps): VNode {
  const names = seats.map((seat) => seat.name);
  const { view, you, turn, number, mover, told } = frame;
  const shown = useRef([frame, frame]);
  if (shown.current[1].number !== number) shown.current = [shown.current[1], frame];
  const [previous] = shown.current;
  const before = previous.number === number - 1 ? previous.view : undefined;
  return (
    <div class={css.scene} data-move-number={number}>
      <p class={css.told} role="status">
        {mover !== null && `${names[mover]} ${told}.`}
      </p>
      <Picker moves={moves} hint={hint} onMove={onMove}>
        <Lazy
          load={boards[`../${game}/Board.tsx`]}
          props={{ view, you, turn, number, names, before, mover }}
          fallback={<Spinner />}
        />
      </Picker>
    </div>
  );
}
