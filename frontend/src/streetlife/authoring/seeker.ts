/** A player with a goal. All that it knows of the story is what `aims.ts` reads in the content. */

import { ACTIONS } from "../content";
import { destinations } from "../engine/actions";
import { appeal, best, middle } from "../engine/appeal";
import { answer, bestPaid, canDo, cares, relief } from "../engine/autopilot";
import { holds, measure } from "../engine/conditions";
import type { Life, Move } from "../engine/life";
import { TEMPERS } from "../engine/tempers";
import {
  type Activity,
  type Cause,
  type Conditions,
  type Effects,
  NEEDS,
  type Need,
} from "../engine/vocabulary";
import { type Aims, aimsOf } from "./aims";
import { leavesTheStreet, type Player } from "./players";
import { gains, type Holding, losses } from "./sources";

export interface Goal {
  conditions?: Conditions;
  /** What to die of, once the conditions hold. */
  death?: Cause;
  /** What would lead to some other ending first. */
  shunned?: Holding[];
}

const TEMPER = TEMPERS.safe;
const RESERVE_MEALS = 3;
const WORK = Object.values(ACTIONS).filter(({ id }) => TEMPERS.balanced.work.includes(id));
const WALK = Object.values(ACTIONS).find(({ kind }) => kind === "walk") as Activity;
const SAVE = Object.values(ACTIONS).find(({ kind }) => kind === "save") as Activity;

/** The needs to let run down, for each way of dying. The weather and bad luck do the rest. */
const NEGLECTED: Record<Cause, Need[]> = {
  hunger: ["hunger"],
  thirst: ["thirst"],
  despair: ["hope"],
  illness: ["hygiene", "health"],
  cold: ["health"],
  heat: ["health"],
  storm: ["health"],
  injury: ["health"],
  violence: ["health"],
  age: [],
};

function change(effects: Effects | undefined, need: Need): number {
  return middle(effects?.[need]);
}

function worth(life: Life, aims: Aims, death: Cause | undefined, effects: Effects = {}): number {
  const gained = gains(effects);
  const wanted = gained.filter((holding) => aims.wanted.has(holding)).length;
  if (leavesTheStreet(effects)) {
    const isTheOne = effects.flags?.some((flag) => aims.wanted.has(`flag ${flag}`));
    return isTheOne ? 1e6 : -1e6;
  }
  const spoiled = [
    ...gained.filter((holding) => aims.shunned.has(holding) && !aims.wanted.has(holding)),
    ...losses(effects).filter((holding) => aims.kept.has(holding) || aims.wanted.has(holding)),
  ];
  let total = appeal(life, TEMPER, effects) + 500 * (wanted - spoiled.length);
  for (const need of NEEDS) {
    if (aims.raise.has(need)) total += 3 * change(effects, need);
    if (aims.lower.has(need)) total -= 5 * change(effects, need);
  }
  const harm = -change(effects, "health");
  return harm > 0 && (effects.cause ?? "injury") === death ? total + 100 * harm : total;
}

function raises(action: Activity, need: Need): number {
  return change(action.effects, need) + (need === "heat" && action.public ? 3 : 0);
}

function spoils({ effects }: Activity, aims: Aims): boolean {
  const undoes = NEEDS.some((need) => aims.lower.has(need) && change(effects, need) > 2);
  return undoes || gains(effects).some((each) => aims.shunned.has(each) && !aims.wanted.has(each));
}

/** The actions that would bring the goal nearer. */
function steps(aims: Aims, allowed: (action?: Activity) => boolean): Activity[] {
  const found = [...aims.actions].map((id) => ACTIONS[id]).filter(allowed);
  for (const need of NEEDS.filter((each) => aims.raise.has(each))) {
    const helpful = Object.values(ACTIONS).filter(
      (each) => raises(each, need) > 0 && allowed(each),
    );
    if (helpful.length > 0) found.push(best(helpful, (each) => raises(each, need)));
  }
  return aims.raise.has("stash") && allowed(SAVE) ? [...found, SAVE] : found;
}

function choose(life: Life, aims: Aims): Move {
  const act = ({ id }: Activity): Move => ({ type: "act", action: id });
  const allowed = (action?: Activity) => canDo(life, action) && !spoils(action, aims);
  const useful = steps(aims, allowed);
  const nightWork = useful.find(({ conditions }) => conditions?.phases?.join() === "night");
  if (nightWork && life.needs.energy > TEMPER.worriesAt) return act(nightWork);
  const care = cares(life, TEMPER).find((id) => allowed(ACTIONS[id]));
  if (care) return act(ACTIONS[care]);

  const to = destinations(life, WALK).find((id) => aims.spots.includes(id));
  if (to && !aims.spots.includes(life.spot)) return { type: "act", action: WALK.id, to };
  const possible = WORK.filter((action) => canDo(life, action));
  const work = bestPaid(life, possible.some(allowed) ? possible.filter(allowed) : possible);
  if (measure(life, "wealth") < RESERVE_MEALS || useful.length === 0) return act(work);
  const isSaving = ["cash", "stash", "wealth"].some((name) => aims.raise.has(name as "cash"));
  return act(best(isSaving ? [...useful, work] : useful, ({ id }) => -(life.doneOn[id] ?? 0)));
}

export function seeker({ conditions = {}, death, shunned = [] }: Goal): Player {
  // What the sky does is not the player's to arrange.
  const { weather: _, ...arranged } = conditions;
  return (life) => {
    const aims = aimsOf(life, conditions);
    for (const holding of shunned) aims.shunned.add(holding);
    const dyingOf = death && holds(life, arranged) ? death : undefined;
    for (const need of dyingOf ? NEGLECTED[dyingOf] : []) aims.lower.add(need);
    if (life.happening) return answer(life, (effects) => worth(life, aims, dyingOf, effects));
    const item = aims.lower.size === 0 ? relief(life, TEMPER) : undefined;
    if (item && !aims.kept.has(`item ${item}`)) return { type: "use", item };
    return choose(life, aims);
  };
}
