/** The moves of a person at the keys. They change the life in place; `step` is the pure form. */

import { ITEMS } from "../content";
import { act } from "./actions";
import { applyEffects } from "./effects";
import { choose, openChoices, stir } from "./events";
import { IllegalMove, type Life, type Move } from "./life";
import { passPart, settleFate } from "./time";

export type Turn = Exclude<Move, { type: "skip" }>;

export function takeTurn(life: Life, move: Turn): void {
  if (move.type === "choose") {
    choose(life, move.choice);
  } else if (move.type === "continue") {
    moveOn(life);
  } else if (life.happening) {
    throw new IllegalMove("Something is happening");
  } else if (move.type === "use") {
    use(life, move.item);
  } else {
    act(life, move.action, move.to);
    life.partIsSpent = true;
    stir(life, "action");
    if (!life.happening) passPart(life);
  }
}

function moveOn(life: Life): void {
  if (!life.happening || openChoices(life).length > 0)
    throw new IllegalMove("Nothing to go on from");
  life.happening = null;
  if (!settleFate(life) && life.partIsSpent) passPart(life);
}

function use(life: Life, id: string): void {
  const effects = Object.hasOwn(life.items, id) ? ITEMS[id].use : undefined;
  if (!effects) throw new IllegalMove(`No ${id} to use`);
  applyEffects(life, { items: { [id]: -1 } });
  applyEffects(life, effects);
}
