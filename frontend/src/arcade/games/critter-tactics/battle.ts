/** The fight, which runs by itself. */

import { seconds } from "../../../games/engine/rules";
import { bonusOf, CRITTERS, FAMILIES, has, type Skill, statsOf, TRAITS } from "./critters";
import { COLUMNS, cellBox, cellOf, FIELD, ROWS } from "./layout";
import type { Fighter, Spots, Tactics } from "./match";
import { say } from "./shop";

export const STEP = 9;
export const FRENZY_AT = seconds(12);
const SWING = 20;
const NEIGHBOURS = [0, -1, 1].flatMap((across) => [-1, 0, 1].map((down) => ({ across, down })));

type Cell = Pick<Fighter, "column" | "row">;

export function muster(state: Tactics, spots: Spots, isRival: boolean, might = 1): Fighter[] {
  const field = spots.slice(0, FIELD);
  const shared = TRAITS.map((trait) => bonusOf(field, trait));
  return field.flatMap((critter, spot) => {
    if (!critter) return [];
    const earned = TRAITS.map((trait, index) => {
      const applies = FAMILIES.some((family) => family === trait) || has(critter.name, trait);
      return [trait, applies ? shared[index] : 0];
    });
    const bonuses = Object.fromEntries(earned) as Fighter["bonuses"];
    const { health, attack, range, charge } = statsOf(critter);
    const cell = cellOf(spot, isRival);
    const fighter: Fighter = {
      ...critter,
      ...cell,
      isRival,
      range,
      bonuses,
      health: health * might * (1 + bonuses.Guard),
      fullHealth: health * might * (1 + bonuses.Guard),
      shield: 0,
      attack: attack * might * (1 + bonuses.Ember + bonuses.Archer),
      energy: 0,
      charge: charge * (1 + bonuses.Tide),
      readyAt: state.tick + state.dice.whole(8, 18),
      dazedUntil: 0,
      deed: { kind: "step", at: -99, other: cell },
    };
    return [fighter];
  });
}

function steps(from: Cell, to: Cell): number {
  return Math.max(Math.abs(from.column - to.column), Math.abs(from.row - to.row));
}

function gap(from: Cell, to: Cell): number {
  const [across, down] = [from.column - to.column, from.row - to.row];
  return across * across + down * down;
}

function least<T>(choices: T[], measure: (choice: T) => number): T {
  return choices.reduce((best, choice) => (measure(choice) < measure(best) ? choice : best));
}

function heal(fighter: Fighter, amount: number): void {
  fighter.health = Math.min(fighter.health + amount, fighter.fullHealth);
}

function harm(state: Tactics, from: Fighter, to: Fighter, amount: number): void {
  if (to.health <= 0) return;
  // Blows grow ever harder in a long fight, so that healers cannot draw it out.
  const frenzy = 1 + Math.max(0, state.tick - state.phaseAt - FRENZY_AT) / seconds(3);
  const damage = amount * frenzy * (1 - to.bonuses.Stone);
  to.health -= Math.max(damage - to.shield, 0);
  to.shield = Math.max(to.shield - damage, 0);
  to.energy += 6;
  heal(from, damage * from.bonuses.Dusk);
  if (to.health > 0) return;
  say(state, "knockout", cellBox(to.column, to.row));
  if (!to.isRival) return;
  state.kills += 1;
  state.score += 10 * to.stars;
}

interface Casting {
  caster: Fighter;
  target: Fighter;
  friends: Fighter[];
  foes: Fighter[];
  power: number;
  hit(foe: Fighter, share: number, dazeSeconds?: number): void;
}

const CASTS: Record<Skill, (casting: Casting) => void> = {
  smash: ({ hit, target }) => hit(target, 3.2),
  daze: ({ hit, target }) => hit(target, 1.8, 1.6),
  snipe({ hit, foes }) {
    const weakest = least(foes, ({ health }) => health);
    hit(weakest, 2.7);
  },
  blast({ hit, target, foes }) {
    for (const foe of foes) if (steps(foe, target) <= 1) hit(foe, 1.7);
  },
  quake({ hit, caster, foes }) {
    for (const foe of foes) if (steps(foe, caster) <= 1) hit(foe, 1.4, 0.7);
  },
  chain({ hit, target, foes }) {
    const nearest = [...foes].sort((one, other) => gap(one, target) - gap(other, target));
    for (const foe of nearest.slice(0, 3)) hit(foe, 1.5);
  },
  drain({ hit, caster, target, power }) {
    hit(target, 2);
    heal(caster, power * 2);
  },
  shell({ caster, power }) {
    caster.shield += power * 5;
  },
  mend({ friends, power }) {
    const neediest = least(friends, ({ health, fullHealth }) => health - fullHealth);
    heal(neediest, power * 3);
  },
  rally({ friends, power }) {
    for (const friend of friends) friend.attack += power * 0.14;
  },
};

function cast(state: Tactics, caster: Fighter, target: Fighter, foes: Fighter[]): void {
  const power = caster.attack * (1 + caster.bonuses.Mystic);
  const friends = state.fighters.filter(
    (each) => each.isRival === caster.isRival && each.health > 0,
  );
  const hit = (foe: Fighter, share: number, dazeSeconds = 0): void => {
    harm(state, caster, foe, power * share);
    foe.dazedUntil = Math.max(foe.dazedUntil, state.tick + seconds(dazeSeconds));
    say(state, CRITTERS[caster.name].family, cellBox(foe.column, foe.row));
  };
  CASTS[CRITTERS[caster.name].skill]({ caster, target, friends, foes, power, hit });
  caster.energy = 0;
}

function approach(state: Tactics, fighter: Fighter, target: Fighter): void {
  const { column, row } = fighter;
  const free = NEIGHBOURS.map(({ across, down }) => ({ column: column + across, row: row + down }))
    .filter((cell) => cell.column >= 0 && cell.column < COLUMNS && cell.row >= 0 && cell.row < ROWS)
    .filter(
      (cell) =>
        !state.fighters.some((each) => each.row === cell.row && each.column === cell.column),
    );
  fighter.readyAt = state.tick + STEP;
  if (free.length === 0) return;
  fighter.deed = { kind: "step", at: state.tick, other: { column, row } };
  const nearest = least(free, (cell) => gap(cell, target));
  Object.assign(fighter, nearest);
}

function takeTurn(state: Tactics, fighter: Fighter): void {
  const foes = state.fighters.filter((each) => each.isRival !== fighter.isRival && each.health > 0);
  if (foes.length === 0) return;
  const target = least(foes, (foe) => gap(fighter, foe));
  if (steps(fighter, target) > fighter.range) {
    approach(state, fighter, target);
    return;
  }
  const other = { column: target.column, row: target.row };
  fighter.deed = { kind: fighter.energy >= 100 ? "skill" : "hit", at: state.tick, other };
  fighter.readyAt = state.tick + SWING / (1 + fighter.bonuses.Storm);
  if (fighter.energy >= 100) {
    cast(state, fighter, target, foes);
    return;
  }
  fighter.energy += fighter.charge;
  harm(
    state,
    fighter,
    target,
    fighter.attack * (state.dice.chance(fighter.bonuses.Brawler) ? 2 : 1),
  );
  say(state, "hit", cellBox(target.column, target.row));
}

export function fightOn(state: Tactics): void {
  const heals = state.tick % seconds(1) === 0;
  for (const fighter of state.fighters) {
    if (fighter.health <= 0) continue;
    if (heals) heal(fighter, fighter.fullHealth * fighter.bonuses.Leaf);
    if (state.tick >= fighter.readyAt && state.tick >= fighter.dazedUntil) takeTurn(state, fighter);
  }
  state.fighters = state.fighters.filter((fighter) => fighter.health > 0);
}
