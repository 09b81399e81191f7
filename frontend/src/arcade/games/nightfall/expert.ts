import { clamp, distance, length, type Point } from "../../../games/engine/exact";
import type { Demands } from "../../../games/testing/person";
import { hold, type Player, rest } from "../../../games/testing/players";
import { cheapest, PUSHES, push } from "../../kit/pushing";
import type { GiftId } from "./gifts";
import { isNear } from "./lantern";
import { CHARGE } from "./monsters";
import { FULL_FLARE, type Nightfall, YARD } from "./night";
import { speedOf } from "./rules";

const LIKED: GiftId[] = ["prism", "wick", "blaze", "firefly", "heart", "lance", "frost", "tea"];

function fear(gap: number): number {
  return gap > 60 ? 0 : 900 / (Math.max(gap, 0) + 3) / (Math.max(gap, 0) + 3);
}

function risk(state: Nightfall, way: Point, hexes: Nightfall["hexes"]): number {
  let total = 0;
  for (const ahead of [2, 5, 9]) {
    const x = clamp(state.x + way.x * speedOf(state) * ahead, YARD.left, YARD.right);
    const y = clamp(state.y + way.y * speedOf(state) * ahead, YARD.top, YARD.bottom);
    for (const hex of hexes) {
      total += fear(length(hex.x + hex.dx * ahead - x, hex.y + hex.dy * ahead - y) - 10);
    }
    for (const monster of state.monsters) {
      const beat = monster.age % CHARGE.every;
      const run = beat >= CHARGE.aimsAt ? ahead * (beat < CHARGE.leavesAt ? 2 : 1) : 0;
      const gap = length(monster.x + monster.dx * run - x, monster.y + monster.dy * run - y);
      total += fear(gap - monster.radius - 8 - ahead * 2);
    }
    total += distance({ x, y }, state.drops[0] ?? { x: 180, y: 330 }) / 150;
    total += distance({ x, y }, { x: 180, y: 330 }) / 150;
  }
  return total;
}

export default (() => (state) => {
  const { offer } = state;
  if (offer) {
    const liked = state.hearts <= 2 ? ["tea", "heart", ...LIKED] : LIKED;
    const wanted = cheapest(offer.gifts, (gift) => (liked.indexOf(gift) + 99) % 99);
    if (state.tick % 4 !== 0) return rest;
    return hold(offer.gifts[offer.chosen] === wanted ? "action" : "down");
  }
  const hexes = state.hexes.filter((hex) => isNear(state, hex, 120));
  const way = cheapest(PUSHES, (each) => risk(state, each, hexes));
  const isCornered = risk(state, way, hexes) > 90;
  const flares = state.flare === FULL_FLARE && (isCornered || state.monsters.length > 8);
  return push(way, isCornered && state.tick % 2 === 0 && "action", flares && "other");
}) satisfies Player<Nightfall>;

export const demands: Demands<Nightfall> = { lags: true };
