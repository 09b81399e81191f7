/** Things that happen to a life, and choosing what to do about them. */

import { EVENTS } from "../content";
import { remember } from "./birth";
import { comesTrue, holds } from "./conditions";
import { applyEffects } from "./effects";
import { type Happening, IllegalMove, type Life } from "./life";
import { roll, weighted } from "./luck";
import type { Effects, Outcome, StoryEvent } from "./vocabulary";
import { festivalOf, spotOf } from "./world";

type Occasion = "day" | "action" | "birthday";

const CHANCES: Record<Occasion, number> = { day: 0.3, action: 0.22, birthday: 1 };
// Some festivals last one day, and would otherwise pass unnoticed.
const FESTIVAL_BUSTLE = 1.6;
const USUAL_COOLDOWN_DAYS = 30;

const shortlists = new Map<string, Record<"forced" | "chanced", StoryEvent[]>>();

/** Most events belong to another place or action, and a long replay need only ask that once. */
function shortlist(life: Life, occasion: Occasion): Record<"forced" | "chanced", StoryEvent[]> {
  const key = `${occasion} ${life.city} ${life.spot} ${life.lastAction}`;
  const known = shortlists.get(key);
  if (known) return known;
  const triggers = occasion === "birthday" ? [occasion] : [occasion, "any"];
  const here = Object.values(EVENTS).filter(({ trigger, conditions = {} }) => {
    const { cities, spots, afterActions } = conditions;
    return (
      triggers.includes(trigger) &&
      (cities?.includes(life.city) ?? true) &&
      (spots?.includes(life.spot) ?? true) &&
      (afterActions?.includes(life.lastAction ?? "") ?? true)
    );
  });
  const made = {
    forced: here.filter((event) => event.forced),
    chanced: here.filter((event) => !event.forced),
  };
  shortlists.set(key, made);
  return made;
}

function canHappen(life: Life, event: StoryEvent): boolean {
  const last = life.happenedOn[event.id];
  if (last && (event.once || event.forced)) return false;
  if (last && life.day < last + (event.cooldown ?? USUAL_COOLDOWN_DAYS)) return false;
  return comesTrue(life, event.conditions) && !isElsewhere(life, event);
}

function isElsewhere(life: Life, { conditions }: StoryEvent): boolean {
  return (
    conditions?.flags?.some((flag) => (life.flaggedIn[flag] ?? life.city) !== life.city) ?? false
  );
}

function befall(life: Life, event: StoryEvent, effects?: Effects): void {
  applyEffects(life, effects);
  if (!event.tags?.includes("local")) return;
  for (const flag of effects?.flags ?? []) life.flaggedIn[flag] = life.city;
}

function likelihood(life: Life, event: StoryEvent): number {
  let weight = event.weight ?? 1;
  if (event.tags?.includes("danger")) weight *= spotOf(life).risk;
  if (event.tags?.includes("police")) weight *= spotOf(life).police * (0.5 + life.needs.heat / 40);
  return weight;
}

function chanceOf(life: Life, occasion: Occasion): number {
  return CHANCES[occasion] * (festivalOf(life) ? FESTIVAL_BUSTLE : 1);
}

/** Starts an event, if one comes. */
export function stir(life: Life, occasion: Occasion): void {
  if (life.needs.health === 0) return;
  const { forced, chanced } = shortlist(life, occasion);
  let event = forced.find((each) => canHappen(life, each));
  if (!event && roll(life) < chanceOf(life, occasion)) {
    const possible = chanced.filter((each) => canHappen(life, each));
    if (possible.length > 0) event = weighted(life, possible, (each) => likelihood(life, each));
  }
  if (!event) return;
  life.happenedOn[event.id] = life.day;
  life.happening = { event: event.id };
  befall(life, event, event.effects);
  if (event.major && !event.choices) remember(life, "event", life.happening);
}

/** The indexes of the choices that are open; none once the event only waits to be read. */
export function openChoices(life: Life): number[] {
  const { happening } = life;
  if (!happening || happening.choice !== undefined || life.needs.health === 0) return [];
  const choices = EVENTS[happening.event].choices ?? [];
  return choices.flatMap((choice, index) => (holds(life, choice.conditions) ? [index] : []));
}

export function choose(life: Life, index: number): void {
  if (!life.happening || !openChoices(life).includes(index)) {
    throw new IllegalMove(`Choice ${index} is not open`);
  }
  const event = EVENTS[life.happening.event];
  const choice = event.choices?.[index];
  const succeeded = choice && "chance" in choice ? roll(life) < choice.chance : undefined;
  life.happening = { event: event.id, choice: index, succeeded };
  befall(life, event, outcomeOf(life.happening)?.effects);
  if (event.major) remember(life, "event", life.happening);
}

export function outcomeOf({ event, choice, succeeded }: Happening): Outcome | undefined {
  const chosen = choice === undefined ? undefined : EVENTS[event].choices?.[choice];
  if (!chosen || !("chance" in chosen)) return chosen;
  return succeeded ? chosen.success : chosen.fail;
}
