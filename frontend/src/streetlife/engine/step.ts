import { skip } from "./autopilot";
import { newLife } from "./birth";
import { IllegalMove, type Life, type Move } from "./life";
import { takeTurn } from "./turn";

/** The life after a move. The one given is left as it was. */
export function step(life: Life, move: Move): Life {
  const next: Life = JSON.parse(JSON.stringify(life));
  advance(next, move);
  return next;
}

/** `step` without the copy, for replays and simulations. */
export function advance(life: Life, move: Move): void {
  if (life.ending) throw new IllegalMove("This life is over");
  life.changes = {};
  if (move.type !== "skip") takeTurn(life, move);
  else if (life.happening) throw new IllegalMove("Something is happening");
  else skip(life, move.pilot, move.days);
}

export function relive(seed: number, moves: readonly Move[]): Life {
  const life = newLife(seed);
  for (const move of moves) advance(life, move);
  return life;
}
