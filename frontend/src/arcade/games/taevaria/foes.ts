/** The creatures of each land. Every attack shows where it will land before it does. */

import { cos, distance, length, type Point, sin, TURN } from "../../../games/engine/exact";
import { seconds } from "../../../games/engine/rules";
import { FIRES, FIRST_SOLID, indexAt, LAIRS, landAt, SIDE, TILE, walk } from "./land";
import { type Foe, hurt, type Taevaria, tell } from "./quest";

/** An attack begins within `from` of the hero, and lands `warning` ticks later. */
export const ATTACKS = {
  bump: { from: 30, warning: 16, radius: 36 },
  slam: { from: 62, warning: 26, radius: 78 },
  lunge: { from: 95, warning: 19, radius: 22 },
  curse: { from: 160, warning: 27, radius: 40 },
  arrow: { from: 150, warning: 18, radius: 0 },
  spores: { from: 125, warning: 22, radius: 0 },
};
export type Attack = keyof typeof ATTACKS;

interface Breed {
  health: number;
  speed: number;
  damage: number;
  xp: number;
  attacks: Attack[];
  title?: string;
}

const BREED_TABLE = {
  slime: { health: 16, speed: 1.3, damage: 7, xp: 3, attacks: ["bump"] },
  wolf: { health: 26, speed: 2.4, damage: 9, xp: 7, attacks: ["lunge"] },
  goblin: { health: 20, speed: 1.6, damage: 8, xp: 7, attacks: ["arrow"] },
  puffcap: { health: 36, speed: 0.6, damage: 9, xp: 10, attacks: ["spores"] },
  hag: { health: 30, speed: 1.3, damage: 12, xp: 12, attacks: ["curse"] },
  golem: { health: 75, speed: 1.1, damage: 17, xp: 20, attacks: ["slam"] },
  wraith: { health: 42, speed: 2.2, damage: 13, xp: 18, attacks: ["lunge", "arrow"] },
  oak: {
    health: 300,
    speed: 1.2,
    damage: 14,
    xp: 70,
    attacks: ["slam", "curse"],
    title: "Old Oak",
  },
  toad: {
    health: 400,
    speed: 1.4,
    damage: 15,
    xp: 110,
    attacks: ["spores", "lunge", "curse"],
    title: "Fen Mother",
  },
  yeti: {
    health: 520,
    speed: 2,
    damage: 17,
    xp: 160,
    attacks: ["lunge", "slam", "arrow"],
    title: "Rimefang",
  },
  drake: {
    health: 680,
    speed: 2.2,
    damage: 19,
    xp: 230,
    attacks: ["spores", "curse", "lunge", "slam"],
    title: "Cinder Drake",
  },
} satisfies Record<string, Breed>;

export type FoeKind = keyof typeof BREED_TABLE;
export const BREEDS: Record<FoeKind, Breed> = BREED_TABLE;

const NATIVES: FoeKind[][] = [
  ["slime"],
  ["slime", "wolf", "goblin"],
  ["puffcap", "hag", "goblin"],
  ["wolf", "golem", "hag"],
  ["wraith", "golem", "puffcap"],
];
const GUARDIANS: FoeKind[] = ["oak", "toad", "yeti", "drake"];
const MOST_ROAMING = 6;
const SIGHT = 330;
const FORGOTTEN = 440;

function add(state: Taevaria, kind: FoeKind, at: Point, lair: Point | null): void {
  const might = (1 + Math.max(landAt(at) - 1, 0) * 0.15) * state.age * state.age;
  const health = BREEDS[kind].health * might;
  state.foes.push({
    kind,
    x: at.x,
    y: at.y,
    health,
    fullHealth: health,
    might: (might + 1) / 2,
    lair,
    attack: null,
    attacksMade: 0,
    wait: 0,
    aim: at,
    hitAt: -99,
  });
}

export function wakeGuardians(state: Taevaria): void {
  for (const [index, lair] of LAIRS.entries()) add(state, GUARDIANS[index], lair, lair);
}

/** Only the hero's surroundings are peopled, which keeps a replay quick. */
export function peopleTheLand(state: Taevaria): void {
  state.foes = state.foes.filter((foe) => foe.lair || distance(foe, state) < FORGOTTEN);
  if (state.foes.filter((foe) => !foe.lair).length >= MOST_ROAMING) return;
  const angle = state.dice.between(0, TURN);
  const at = { x: state.x + 215 * cos(angle), y: state.y + 300 * sin(angle) };
  const isOpen = at.x > 0 && at.x < SIDE * TILE && state.map[indexAt(at.x, at.y)] < FIRST_SOLID;
  if (!isOpen || FIRES.some((fire) => distance(fire, at) < 3 * TILE)) return;
  add(state, state.dice.pick(NATIVES[state.land === 0 ? 0 : landAt(at)]), at, null);
}

function throwMissiles(state: Taevaria, foe: Foe, count: number, damage: number): void {
  const speed = (count === 1 ? 7 : 3.4) / (distance(foe, foe.aim) || 1);
  const [x, y] = [(foe.aim.x - foe.x) * speed, (foe.aim.y - foe.y) * speed];
  for (let index = 0; index < count; index += 1) {
    const [along, across] = [cos((index * TURN) / count), sin((index * TURN) / count)];
    const [dx, dy] = [x * along - y * across, x * across + y * along];
    state.missiles.push({ x: foe.x, y: foe.y, dx, dy, damage, goneAt: state.tick + seconds(1.5) });
  }
}

/** The middle of the circle that a blow falls on. */
export function markOf(foe: Foe): Point {
  return foe.attack === "lunge" || foe.attack === "curse" ? foe.aim : foe;
}

export function markRadius(foe: Foe, attack: Attack): number {
  return ATTACKS[attack].radius * (foe.lair && attack !== "slam" ? 1.4 : 1);
}

function strike(state: Taevaria, foe: Foe, attack: Attack): void {
  const damage = BREEDS[foe.kind].damage * foe.might;
  const mark = markOf(foe);
  if (attack === "arrow") throwMissiles(state, foe, 1, damage);
  else if (attack === "spores") throwMissiles(state, foe, foe.lair ? 12 : 6, damage);
  else if (distance(state, mark) < markRadius(foe, attack)) hurt(state, damage);
  if (attack === "lunge") [foe.x, foe.y] = [mark.x, mark.y];
  tell(state, ATTACKS[attack].radius > 36 ? "slam" : "whoosh", mark);
  foe.attack = null;
  foe.attacksMade += 1;
  foe.wait = foe.lair ? 26 : 36;
}

export function act(state: Taevaria, foe: Foe): void {
  const x = state.x - foe.x;
  const y = state.y - foe.y;
  const gap = length(x, y);
  if (foe.lair && (gap > SIGHT || distance(state, foe.lair) > 7 * TILE)) {
    // A guardian that is left alone goes home and mends.
    foe.attack = null;
    foe.health = Math.min(foe.health + 0.4, foe.fullHealth);
    foe.x += (foe.lair.x - foe.x) * 0.03;
    foe.y += (foe.lair.y - foe.y) * 0.03;
    return;
  }
  // Nobody can stand inside a guardian.
  if (foe.lair && gap > 0 && gap < 36) walk(state.map, state, (x / gap) * 4, (y / gap) * 4);
  foe.wait -= 1;
  if (foe.attack) {
    if (foe.wait <= 0) strike(state, foe, foe.attack);
    return;
  }
  const { attacks, speed } = BREEDS[foe.kind];
  const next = attacks[foe.attacksMade % attacks.length];
  if (gap > ATTACKS[next].from) {
    if (gap < SIGHT) walk(state.map, foe, (x / gap) * speed, (y / gap) * speed);
  } else if (foe.wait <= 0) {
    foe.attack = next;
    foe.wait = ATTACKS[next].warning;
    foe.aim = { x: state.x, y: state.y };
  }
}
