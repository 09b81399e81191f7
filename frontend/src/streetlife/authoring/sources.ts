/** Where in the content each flag, counter, item, trait and the dog comes from. */

import type { Content } from "../content/read";
import type { Choice, Conditions, Effects, Outcome, StoryEvent } from "../engine/vocabulary";

/** Something that a life can have: `flag met_kid`, `counter busks`, `item rod`, `trait limp`, `dog`. */
export type Holding = string;

export interface Source {
  /** The event's or the action's id. */
  id: string;
  event?: StoryEvent;
  /** All of these must hold. */
  conditions: Conditions[];
  effects?: Effects;
}

export function holdings(kind: string, names: string[] = []): Holding[] {
  return names.map((name) => `${kind} ${name}`);
}

function counted(counts: Record<string, number> = {}, sign: number): string[] {
  return Object.keys(counts).filter((name) => counts[name] * sign > 0);
}

export function gains(effects: Effects = {}): Holding[] {
  return [
    ...holdings("flag", effects.flags),
    ...holdings("counter", counted(effects.counters, 1)),
    ...holdings("item", counted(effects.items, 1)),
    ...holdings("trait", effects.addTraits),
    ...(effects.companion ? ["dog"] : []),
  ];
}

export function losses(effects: Effects = {}): Holding[] {
  return [
    ...holdings("flag", effects.unflags),
    ...holdings("counter", counted(effects.counters, -1)),
    ...holdings("item", counted(effects.items, -1)),
    ...(effects.companion === false ? ["dog"] : []),
  ];
}

/** What conditions ask a life to have. Any one holding of each list will do. */
export function demands(conditions: Conditions = {}): Holding[][] {
  const all = [
    ...holdings("flag", conditions.flags),
    ...holdings("counter", Object.keys(conditions.counters ?? {})),
    ...holdings("item", conditions.items),
    ...holdings("trait", conditions.traits),
    ...(conditions.companion ? ["dog"] : []),
  ];
  const any = [holdings("flag", conditions.anyFlags), holdings("trait", conditions.anyTraits)];
  return [...all.map((holding) => [holding]), ...any.filter((list) => list.length > 0)];
}

export function outcomes(choice: Choice): Outcome[] {
  return "chance" in choice ? [choice.success, choice.fail] : [choice];
}

export function sourcesIn({ actions, events }: Pick<Content, "actions" | "events">): Source[] {
  const ofActions = actions.map(({ id, conditions = {}, effects }) => {
    return { id, conditions: [conditions], effects };
  });
  const ofEvents = events.flatMap((event) => {
    const { id, conditions = {}, effects, choices = [] } = event;
    const chosen = choices.flatMap((choice) =>
      outcomes(choice).map((outcome) => ({
        id,
        event,
        conditions: [conditions, choice.conditions ?? {}],
        effects: outcome.effects,
      })),
    );
    return [{ id, event, conditions: [conditions], effects }, ...chosen];
  });
  return [...ofActions, ...ofEvents];
}

/** What the engine gives of its own accord, and what a life must have first. */
export const FROM_THE_ENGINE: Record<Holding, Conditions> = {
  "flag had_fortune": { min: { wealth: 60 } },
  "flag lost_room": { flags: ["room"] },
  "counter nightsInRoom": { flags: ["room"] },
};
