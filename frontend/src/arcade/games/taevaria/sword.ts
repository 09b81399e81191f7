/** The hero's blows, and the levels that they earn. */

import { distance } from "../../../games/engine/exact";
import { PACK } from "./camp";
import { BREEDS, wakeGuardians } from "./foes";
import { LANDS, landAt, walk } from "./land";
import { announce, type Foe, fullHealth, type Taevaria, tell, xpNeeded } from "./quest";

export const SWING = 12;

const LEARNT_AT = { whirl: 2, reach: 4, leech: 6, riposte: 8 };
const LESSONS: Record<number, string> = {
  [LEARNT_AT.whirl]: "Every third swing is now a whirlwind",
  [LEARNT_AT.reach]: "Your sword reaches further",
  [LEARNT_AT.leech]: "Each kill now heals you",
  [LEARNT_AT.riposte]: "A swing after a roll strikes double",
};

export function reachOf({ level }: Taevaria): number {
  return level >= LEARNT_AT.reach ? 62 : 50;
}

export function isWhirl({ level, swing }: Taevaria): boolean {
  return level >= LEARNT_AT.whirl && swing.count % 3 === 0;
}

function gapTo(state: Taevaria, foe: Foe): number {
  return distance(state, foe) - (foe.lair ? 18 : 0);
}

function gainXp(state: Taevaria, xp: number): void {
  state.xp += xp;
  while (state.xp >= xpNeeded(state)) {
    state.xp -= xpNeeded(state);
    state.level += 1;
    state.health = fullHealth(state);
    announce(state, `Level ${state.level}`, LESSONS[state.level] ?? "Stronger and tougher");
    tell(state, "level", state);
  }
}

function slay(state: Taevaria, foe: Foe): void {
  const xp = BREEDS[foe.kind].xp * state.age;
  state.foes = state.foes.filter((other) => other !== foe);
  state.kills += 1;
  state.score += xp * 10;
  if (state.level >= LEARNT_AT.leech) state.health = Math.min(state.health + 3, fullHealth(state));
  tell(state, foe.lair ? "triumph" : "slay", foe, `+${xp} xp`);
  gainXp(state, xp);
  if (!foe.lair) return;
  state.logs = PACK.logs;
  state.armour += 1;
  announce(state, `${LANDS[landAt(foe.lair)]} is free`, "You win armour and a pack of logs");
  if (state.foes.some((other) => other.lair)) return;
  state.score += 5000 * state.age;
  state.age += 1;
  announce(state, "Taevaria is free!", "But a darker age begins");
  wakeGuardians(state);
}

/** The sword turns to the nearest foe, since a thumb cannot walk and aim at once. */
export function swing(state: Taevaria): void {
  const near = state.foes.filter((foe) => gapTo(state, foe) < reachOf(state) + 12);
  const target = near.reduce((one, other) => {
    return gapTo(state, other) < gapTo(state, one) ? other : one;
  }, near[0]);
  const gap = target ? distance(state, target) : 0;
  const way = gap
    ? { x: (target.x - state.x) / gap, y: (target.y - state.y) / gap }
    : { ...state.heading };
  state.swing = { at: state.tick, count: state.swing.count + 1, way };
  tell(state, "swing", state);

  const ripostes = state.level >= LEARNT_AT.riposte && state.tick - state.rolledAt < 22;
  const force = (isWhirl(state) ? 1.5 : 1) * (ripostes ? 2 : 1);
  for (const foe of near) {
    const [x, y] = [foe.x - state.x, foe.y - state.y];
    const isAhead = x * way.x + y * way.y >= 0 && gapTo(state, foe) < reachOf(state);
    if (!isAhead && !isWhirl(state)) continue;
    foe.health -= (7 + state.level * 1.5 + state.blade * 2) * force;
    foe.hitAt = state.tick;
    if (!foe.lair) walk(state.map, foe, Math.sign(x) * 6, Math.sign(y) * 6);
    if (foe.health <= 0) slay(state, foe);
    else tell(state, "hit", foe);
  }
}
