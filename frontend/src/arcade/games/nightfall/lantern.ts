/** Everything that the keeper fights with. */

import { angleOf, cos, type Point, sin, TURN } from "../../../games/engine/exact";
import { award, cue, HEIGHT, seconds, WIDTH } from "../../../games/engine/rules";
import { BREEDS, raise } from "./monsters";
import { type Bolt, type Monster, type Moving, multiplier, type Nightfall } from "./night";

const BOLT_SPEED = 13;

export function isNear(one: Point, other: Point, reach: number): boolean {
  const x = one.x - other.x;
  if (x > reach || x < -reach) return false;
  const y = one.y - other.y;
  return x * x + y * y < reach * reach;
}

/** Moves a shot on, and says whether it is still in sight. */
export function flies(shot: Moving): boolean {
  shot.x += shot.dx;
  shot.y += shot.dy;
  return shot.x > 0 && shot.x < WIDTH && shot.y > 30 && shot.y < HEIGHT;
}

/** `strength` is in bolts. */
export function burn(state: Nightfall, monster: Monster, strength: number): void {
  if (monster.age < 0 || monster.health <= 0) return;
  monster.health -= strength * (10 + 3.5 * state.gifts.blaze);
  monster.hitAt = state.tick;
  if (monster.health > 0) return;
  const { points, title } = BREEDS[monster.kind];
  const { x, y } = monster;
  state.kills += 1;
  state.chain += 1;
  award(state, points * multiplier(state), title ? "dawn" : "banish", x, y);
  state.drops.push({
    x,
    y,
    heals: !!title || state.dice.chance(0.02),
    goneAt: state.tick + seconds(8),
  });
  if (monster.kind === "ooze")
    for (let drip = 0; drip < 3; drip += 1) raise(state, "drip", monster);
}

export function fireflyAt(state: Nightfall, index: number): Point {
  const angle = state.tick / 7 + (index * TURN) / state.gifts.firefly;
  return { x: state.x + 46 * cos(angle), y: state.y + 46 * sin(angle) };
}

export function setOffFlare(state: Nightfall): void {
  state.flare = 0;
  state.flaredAt = state.tick;
  state.hexes = [];
  for (const monster of state.monsters) burn(state, monster, 8);
  cue(state, "flare", state.x, state.y);
}

function nearest(state: Nightfall): Monster | null {
  let found = null;
  let least = Number.POSITIVE_INFINITY;
  for (const monster of state.monsters) {
    const [x, y] = [monster.x - state.x, monster.y - state.y];
    if (monster.age < 0 || x * x + y * y >= least) continue;
    least = x * x + y * y;
    found = monster;
  }
  return found;
}

function fire(state: Nightfall): void {
  const target = nearest(state);
  if (!target) return;
  const { wick, prism, lance } = state.gifts;
  const aim = angleOf(target.x - state.x, target.y - state.y);
  for (const spread of [0, 0.16, -0.16].slice(0, 1 + prism)) {
    const [dx, dy] = [BOLT_SPEED * cos(aim + spread), BOLT_SPEED * sin(aim + spread)];
    state.bolts.push({ x: state.x, y: state.y, dx, dy, hitsLeft: 1 + lance, lastHit: null });
  }
  state.reload = 10 - wick * 1.3;
  cue(state, "bolt", state.x, state.y);
}

function strikes(state: Nightfall, bolt: Bolt): void {
  const { monsters } = state;
  // The hottest loop of a replay, hence the index and the early test.
  for (let index = 0; index < monsters.length; index += 1) {
    const monster = monsters[index];
    const gap = monster.y - bolt.y;
    if (gap > 36 || gap < -36 || monster.age < 0 || monster === bolt.lastHit) continue;
    if (!isNear(bolt, monster, monster.radius + 6)) continue;
    burn(state, monster, 1);
    bolt.hitsLeft -= 1;
    bolt.lastHit = monster;
    return;
  }
}

export function shine(state: Nightfall): void {
  state.reload -= 1;
  if (state.reload <= 0) fire(state);
  state.bolts = state.bolts.filter((bolt) => {
    strikes(state, bolt);
    return bolt.hitsLeft > 0 && flies(bolt);
  });
  if (state.tick % 3 !== 0) return;
  for (let index = 0; index < state.gifts.firefly; index += 1) {
    const firefly = fireflyAt(state, index);
    for (const monster of state.monsters) {
      if (isNear(firefly, monster, monster.radius + 12)) burn(state, monster, 1);
    }
    state.hexes = state.hexes.filter((hex) => !isNear(firefly, hex, 13));
  }
}
