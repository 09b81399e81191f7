/** How the auto-pilot weighs the choices of an event. */

import { ENDINGS } from "../content";
import type { Life } from "./life";
import type { Temper } from "./tempers";
import { type Amount, type Choice, type Effects, NEEDS } from "./vocabulary";

/** A way out is worth any price, and prison is worth avoiding. Any other flag opens a story. */
const FLAG_APPEAL = new Map(
  Object.values(ENDINGS)
    .filter((ending) => !ending.death)
    .flatMap(({ conditions, taken }) =>
      (conditions?.flags ?? []).map((flag) => [flag, taken ? -500 : 2000] as const),
    ),
);
const STORY_APPEAL = 12;
const TROUBLES = ["sick", "enemy", "warrant", "stole", "informant", "record", "lost_room"];
const ITEM_APPEAL = 4;

export function middle(amount: Amount = 0): number {
  return typeof amount === "number" ? amount : (amount[0] + amount[1]) / 2;
}

export function best<T>(options: readonly T[], value: (option: T) => number): T {
  const values = options.map(value);
  return options[values.indexOf(Math.max(...values))];
}

function flagAppeal(flag: string, { fear }: Temper): number {
  return FLAG_APPEAL.get(flag) ?? (TROUBLES.includes(flag) ? -4 * fear : STORY_APPEAL);
}

export function appeal(life: Life, temper: Temper, effects: Effects = {}): number {
  const shares = life.cash * (effects.cashPct ?? 0) + life.stash * (effects.stashPct ?? 0);
  let total = temper.greed * (middle(effects.cash) + shares / 100);
  // Even the reckless take more care with the last of their health.
  const fear = temper.fear * (1 + (100 - life.needs.health) / 40);
  for (const need of NEEDS) {
    const by = need === "heat" ? -middle(effects.heat) : middle(effects[need]);
    total += need === "health" ? by * fear : by / 2;
  }
  for (const flag of effects.flags ?? []) total += flagAppeal(flag, temper);
  for (const flag of effects.unflags ?? []) if (life.flags[flag]) total -= flagAppeal(flag, temper);
  for (const [id, count] of Object.entries(effects.items ?? {})) {
    total += ITEM_APPEAL * Math.max(count, -(life.items[id] ?? 0));
  }
  const { friends = 0, helped = 0 } = effects.counters ?? {};
  return total + temper.warmth * (friends + helped);
}

/** What a choice is worth, with a gamble's two ends weighed by how likely they seem. */
export function expected(choice: Choice, worth: (effects?: Effects) => number, nerve = 0): number {
  if (!("chance" in choice)) return worth(choice.effects);
  const [won, lost] = [worth(choice.success.effects), worth(choice.fail.effects)];
  const seeming = choice.chance + nerve * choice.chance * (1 - choice.chance);
  return seeming * won + (1 - seeming) * lost;
}
