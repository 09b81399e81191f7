import { clamp, length } from "../../../games/engine/exact";
import { cue, type Input, type Rules, seconds } from "../../../games/engine/rules";
import { newStick, readStick } from "../../kit/stick";
import { choose, fullHearts, GIFT_IDS, makeOffer } from "./gifts";
import { burn, flies, isNear, setOffFlare, shine } from "./lantern";
import { BREEDS, beginWave, raiseMore } from "./monsters";
import { type Drop, FULL_FLARE, type Nightfall, nightOf, YARD } from "./night";

export const DASH = 6;

export function speedOf({ gifts }: Nightfall): number {
  return 3.8 + gifts.boots * 0.4;
}

/** From 0, just after a dash, to 1 or more when the next is ready. */
export function dashCharge(state: Nightfall): number {
  return (state.tick - state.dashedAt) / (seconds(1.8) - state.gifts.boots * 9);
}

function move(state: Nightfall, input: Input): void {
  const { stick, heading } = state;
  readStick(stick, input);
  const push = length(stick.x, stick.y);
  if (push > 0) {
    heading.x = stick.x / push;
    heading.y = stick.y / push;
  }
  if (input.pressed("action") && dashCharge(state) >= 1) {
    state.dashedAt = state.tick;
    cue(state, "dash", state.x, state.y);
  }
  const isDashing = state.tick - state.dashedAt < DASH;
  const [way, speed] = isDashing ? [heading, 13] : [stick, speedOf(state)];
  state.x = clamp(state.x + way.x * speed, YARD.left, YARD.right);
  state.y = clamp(state.y + way.y * speed, YARD.top, YARD.bottom);
  if (!isDashing || state.gifts.comet === 0) return;
  for (const monster of state.monsters) {
    if (isNear(state, monster, monster.radius + 22)) burn(state, monster, 1.5 * state.gifts.comet);
  }
}

function wound(state: Nightfall): void {
  if (state.tick < state.safeUntil || state.tick - state.dashedAt < DASH + 3) return;
  state.hearts -= 1;
  state.chain = 0;
  state.safeUntil = state.tick + seconds(1.3);
  state.over = state.hearts === 0;
  cue(state, "hurt", state.x, state.y);
}

/** Says whether the drop is still on the ground. */
function lies(state: Nightfall, drop: Drop, pullsFrom: number): boolean {
  if (!isNear(state, drop, pullsFrom)) return state.tick < drop.goneAt;
  drop.x += (state.x - drop.x) * 0.25;
  drop.y += (state.y - drop.y) * 0.25;
  if (!isNear(state, drop, 16)) return true;
  if (drop.heals) state.hearts = Math.min(state.hearts + 1, fullHearts(state));
  else state.flare = Math.min(state.flare + 1 + state.gifts.oil / 2, FULL_FLARE);
  state.score += 5;
  cue(state, drop.heals ? "gift" : "ember", drop.x, drop.y);
  return false;
}

function fight(state: Nightfall, input: Input): void {
  move(state, input);
  if (input.pressed("other") && state.flare === FULL_FLARE) setOffFlare(state);
  raiseMore(state);
  shine(state);
  state.monsters = state.monsters.filter((monster) => monster.health > 0);
  for (const monster of state.monsters) {
    monster.age += 1;
    if (monster.age < 0) continue;
    BREEDS[monster.kind].act(state, monster);
    if (isNear(state, monster, monster.radius + 6)) wound(state);
  }
  state.hexes = state.hexes.filter((hex) => {
    if (isNear(state, hex, 10)) wound(state);
    return flies(hex);
  });

  const isClear = state.monsters.length === 0 && state.toCome.length === 0;
  const pullsFrom = isClear ? 999 : 42 + state.gifts.magnet * 70;
  state.drops = state.drops.filter((drop) => lies(state, drop, pullsFrom));
  if (!isClear) return;
  state.hexes = [];
  if (state.drops.length > 0) return;
  state.bolts = [];
  state.wave += 1;
  makeOffer(state);
}

export default {
  init(start) {
    const state: Nightfall = {
      ...start,
      x: 180,
      y: 340,
      stick: newStick(),
      heading: { x: 1, y: 0 },
      hearts: 5,
      safeUntil: 0,
      dashedAt: -99,
      flare: 0,
      flaredAt: -99,
      reload: 0,
      gifts: Object.fromEntries(GIFT_IDS.map((id) => [id, 0])) as Nightfall["gifts"],
      wave: 0,
      waveAt: 0,
      toCome: [],
      monsters: [],
      bolts: [],
      hexes: [],
      drops: [],
      kills: 0,
      chain: 0,
      offer: null,
    };
    beginWave(state);
    return state;
  },

  step(state, input) {
    if (!state.offer) return fight(state, input);
    choose(state, input);
    state.stick.base = null;
    if (!state.offer) beginWave(state);
  },

  result: (state) => ({ score: state.score, level: nightOf(state), kills: state.kills }),
} satisfies Rules<Nightfall>;
