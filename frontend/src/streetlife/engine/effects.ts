import { ITEMS, TRAITS } from "../content";
import type { Life } from "./life";
import { between } from "./luck";
import { type Cause, type Effects, type Influence, NEEDS, type Need } from "./vocabulary";
import { cityOf, HARSHNESS } from "./world";

const MOST_OF_AN_ITEM = 9;
// The street wears a body down, so that staying is never safe: by this day all harm has doubled.
const WORN_OUT_DAYS = 1095;

export function influences(life: Life): Influence[] {
  const items = Object.keys(life.items).map((id) => ITEMS[id]);
  return [...life.traits.map((id) => TRAITS[id]), ...items];
}

export function changeNeed(life: Life, need: Need, by: number): void {
  const before = life.needs[need];
  life.needs[need] = Math.min(100, Math.max(0, before + Math.round(by)));
  life.changes[need] = (life.changes[need] ?? 0) + life.needs[need] - before;
}

export function changeMoney(life: Life, pocket: "cash" | "stash", by: number): void {
  const before = life[pocket];
  life[pocket] = Math.max(0, Math.round((before + by) * 100) / 100);
  life.changes[pocket] = (life.changes[pocket] ?? 0) + life[pocket] - before;
}

/** What is not in the pocket comes out of the stash. */
export function spend(life: Life, meals: number): void {
  changeMoney(life, "stash", Math.min(0, life.cash - meals));
  changeMoney(life, "cash", -meals);
}

export function hurt(life: Life, amount: number, cause: Cause): void {
  const worn = 1 + Math.min(life.day, WORN_OUT_DAYS) / WORN_OUT_DAYS;
  let harm = amount * HARSHNESS[cityOf(life).difficulty].harm * worn;
  for (const influence of influences(life)) harm *= influence.harm?.[cause] ?? 1;
  // The first fatal blow names the death.
  if (life.needs.health > 0 && Math.round(harm) > 0) life.cause = cause;
  changeNeed(life, "health", -harm);
}

export function applyEffects(life: Life, effects: Effects = {}): void {
  for (const need of NEEDS) {
    const amount = effects[need];
    if (amount === undefined) continue;
    const by = between(life, amount);
    if (need === "health" && by < 0) hurt(life, -by, effects.cause ?? "injury");
    else changeNeed(life, need, by);
  }
  applyMoney(life, effects);
  for (const [id, count] of Object.entries(effects.items ?? {})) {
    life.items[id] = Math.min(MOST_OF_AN_ITEM, (life.items[id] ?? 0) + count);
    if (life.items[id] <= 0) delete life.items[id];
  }
  for (const flag of effects.flags ?? []) life.flags[flag] = true;
  for (const flag of effects.unflags ?? []) delete life.flags[flag];
  for (const [name, count] of Object.entries(effects.counters ?? {})) {
    life.counters[name] = Math.max(0, (life.counters[name] ?? 0) + count);
  }
  life.traits.push(...(effects.addTraits ?? []).filter((id) => !life.traits.includes(id)));
  life.companion = effects.companion ?? life.companion;
  life.sheltered = effects.sheltered ?? life.sheltered;
}

function applyMoney(life: Life, { cash, cashPct, stashPct }: Effects): void {
  if (cash !== undefined) {
    const by = between(life, cash);
    if (by < 0) spend(life, -by);
    else changeMoney(life, "cash", by);
  }
  if (cashPct) changeMoney(life, "cash", (life.cash * cashPct) / 100);
  if (stashPct) changeMoney(life, "stash", (life.stash * stashPct) / 100);
}
