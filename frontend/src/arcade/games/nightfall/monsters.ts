/** What comes out at night, and how each kind behaves. */

import { angleOf, clamp, cos, length, sin, TURN } from "../../../games/engine/exact";
import { cue, seconds } from "../../../games/engine/rules";
import { type Monster, type Nightfall, nightOf, WAVES_A_NIGHT, YARD } from "./night";

export const RISING = seconds(0.9);
export const CHARGE = { every: 110, aimsAt: 55, leavesAt: 78 };
export const FUSE = seconds(4);
const MOST_MONSTERS = 16;
const MOST_HEXES = 70;

export type MonsterKind =
  | "shade"
  | "bat"
  | "toadstool"
  | "boar"
  | "ooze"
  | "drip"
  | "pumpkin"
  | "witch"
  | "moth"
  | "stag"
  | "eclipse";

interface Breed {
  health: number;
  radius: number;
  points: number;
  /** Only a boss has one. */
  title?: string;
  act(state: Nightfall, monster: Monster): void;
}

function chase(state: Nightfall, monster: Monster, speed: number, swerve = 0): void {
  const x = state.x - monster.x;
  const y = state.y - monster.y;
  const chilled = state.gifts.frost > 0 && state.tick - monster.hitAt < 30;
  const haste = (0.85 + state.wave * 0.025) * (chilled ? 0.6 : 1);
  const share = (speed * haste) / (length(x, y) || 1);
  monster.x += (x - y * swerve) * share;
  monster.y += (y + x * swerve) * share;
}

function towardsKeeper(state: Nightfall, monster: Monster): number {
  return angleOf(state.x - monster.x, state.y - monster.y);
}

/** `count` hexes, `gap` radians apart, centred on `angle`. */
function cast(state: Nightfall, from: Monster, angle: number, count: number, gap = TURN / count) {
  const speed = Math.min(2.3 + nightOf(state) * 0.26, 8);
  for (let index = 0; index < count && state.hexes.length < MOST_HEXES; index += 1) {
    const way = angle + (index - (count - 1) / 2) * gap;
    state.hexes.push({ x: from.x, y: from.y, dx: speed * cos(way), dy: speed * sin(way) });
  }
}

function charge(state: Nightfall, monster: Monster, speed: number): void {
  const beat = monster.age % CHARGE.every;
  if (beat < CHARGE.aimsAt) chase(state, monster, 0.8);
  else if (beat === CHARGE.aimsAt) {
    const way = towardsKeeper(state, monster);
    monster.dx = speed * cos(way);
    monster.dy = speed * sin(way);
    cue(state, "snort", monster.x, monster.y);
  } else if (beat >= CHARGE.leavesAt) {
    monster.x = clamp(monster.x + monster.dx, YARD.left, YARD.right);
    monster.y = clamp(monster.y + monster.dy, YARD.top, YARD.bottom);
  }
}

function isEnraged(boss: Monster): boolean {
  return boss.health < boss.fullHealth / 2;
}

export const BREEDS: Record<MonsterKind, Breed> = {
  shade: { health: 20, radius: 12, points: 10, act: (state, shade) => chase(state, shade, 1.5) },
  drip: { health: 8, radius: 8, points: 5, act: (state, drip) => chase(state, drip, 2.2) },
  ooze: { health: 50, radius: 17, points: 20, act: (state, ooze) => chase(state, ooze, 1) },
  boar: { health: 45, radius: 15, points: 30, act: (state, boar) => charge(state, boar, 8) },
  bat: {
    health: 10,
    radius: 10,
    points: 10,
    act: (state, bat) => chase(state, bat, 2.3, 1.1 * sin(bat.age / 7)),
  },
  toadstool: {
    health: 30,
    radius: 13,
    points: 20,
    act(state, toadstool) {
      if (toadstool.age % 55 === 12) cast(state, toadstool, towardsKeeper(state, toadstool), 1);
    },
  },
  pumpkin: {
    health: 40,
    radius: 14,
    points: 30,
    act(state, pumpkin) {
      chase(state, pumpkin, 1.1);
      if (pumpkin.age < FUSE) return;
      cast(state, pumpkin, 0, 10);
      pumpkin.health = 0;
      cue(state, "burst", pumpkin.x, pumpkin.y);
    },
  },
  witch: {
    health: 40,
    radius: 13,
    points: 40,
    act(state, witch) {
      if (witch.age % 100 === 35) cast(state, witch, towardsKeeper(state, witch), 3, 0.35);
      if (witch.age % 100 === 99) vanish(state, witch);
    },
  },
  moth: {
    title: "The Moth Queen",
    health: 620,
    radius: 30,
    points: 500,
    act(state, moth) {
      moth.x = 180 + 110 * sin(moth.age / 50);
      moth.y = 170 + 40 * sin(moth.age / 25);
      if (moth.age % 60 === 20) cast(state, moth, moth.age, isEnraged(moth) ? 16 : 11);
      if (moth.age % 60 === 50) cast(state, moth, towardsKeeper(state, moth), 1);
      if (moth.age % 130 === 100) raise(state, "bat");
    },
  },
  stag: {
    title: "The Bone Stag",
    health: 700,
    radius: 27,
    points: 700,
    act(state, stag) {
      charge(state, stag, isEnraged(stag) ? 10 : 8);
      const beat = stag.age % CHARGE.every;
      if (beat === CHARGE.every - 1) cast(state, stag, stag.age, 14);
      if (beat === 30) cast(state, stag, towardsKeeper(state, stag), 3, 0.4);
      if (beat === 10) raise(state, "shade");
    },
  },
  eclipse: {
    title: "The Eclipse",
    health: 820,
    radius: 30,
    points: 900,
    act(state, eclipse) {
      chase(state, eclipse, 0.35);
      const isSpinning = eclipse.age % 150 < 110 && eclipse.age % 9 === 0;
      if (isSpinning) cast(state, eclipse, eclipse.age / 26, isEnraged(eclipse) ? 4 : 3);
      if (eclipse.age % 150 === 130) raise(state, "witch");
    },
  },
};

// Each wave brings in one more of these.
const RABBLE: MonsterKind[] = [
  ...(["shade", "shade", "toadstool", "bat", "boar", "shade", "ooze", "bat"] as const),
  ...(["pumpkin", "toadstool", "witch", "boar", "pumpkin", "witch"] as const),
];
const BOSSES: MonsterKind[] = ["moth", "stag", "eclipse"];

/** Move to somewhere that leaves the keeper room to react. */
function vanish(state: Nightfall, monster: Monster): void {
  do {
    monster.x = state.dice.between(YARD.left, YARD.right);
    monster.y = state.dice.between(YARD.top, YARD.bottom);
  } while (length(monster.x - state.x, monster.y - state.y) < 135);
  monster.age = -RISING;
}

export function raise(state: Nightfall, kind: MonsterKind, from?: Monster): void {
  const { health, radius, title } = BREEDS[kind];
  const nights = nightOf(state) - 1;
  const full = health * (1 + nights * 0.35 + nights * nights * nights * 0.012);
  const monster: Monster = {
    kind,
    radius,
    x: from ? from.x + state.dice.between(-18, 18) : 180,
    y: from ? from.y + state.dice.between(-18, 18) : 170,
    dx: 0,
    dy: 0,
    health: full,
    fullHealth: full,
    age: title ? -2 * RISING : -6,
    hitAt: -99,
  };
  if (!from && !title) vanish(state, monster);
  state.monsters.push(monster);
}

export function beginWave(state: Nightfall): void {
  state.waveAt = state.tick;
  if (state.wave % WAVES_A_NIGHT === WAVES_A_NIGHT - 1) {
    raise(state, BOSSES[(nightOf(state) - 1) % BOSSES.length]);
    cue(state, "boss", 180, 170);
    return;
  }
  const kinds = RABBLE.slice(0, 4 + state.wave);
  const count = Math.min(16 + state.wave * 2, 48);
  state.toCome = Array.from({ length: count }, () => state.dice.pick(kinds));
}

export function raiseMore(state: Nightfall): void {
  if ((state.tick - state.waveAt) % Math.max(72 - state.wave * 4, 28) !== 20) return;
  if (state.monsters.length >= MOST_MONSTERS) return;
  for (const kind of state.toCome.splice(0, 3)) raise(state, kind);
}
