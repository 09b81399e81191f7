/** Gathering, and what a fire makes of it. */

import { seconds } from "../../../games/engine/rules";
import { indexAt, TILES } from "./land";
import { announce, fullHealth, type Taevaria, tell } from "./quest";

export const FULL_FUEL = seconds(150);
export const HERBS_A_POTION = 3;
export const MOST_POTIONS = 3;
/** The most of each that the pack holds. */
export const PACK = { logs: 6, herbs: 9, ore: 99 };
const LOG_FUEL = seconds(18);
const REGROWS = seconds(150);
// The hero picks up from a little way round, so that a thumb need not be exact.
const ARMS = [-14, 14].flatMap((x) => [-14, 14].map((y) => ({ x, y })));

export function oreNeeded({ blade }: Taevaria): number {
  return 2 + blade;
}

function openChest(state: Taevaria): string {
  state.score += 250;
  const find = state.dice.pick(["armour", "blade", "potions"] as const);
  state[find] += 1;
  return { armour: "Armour!", blade: "A keener blade!", potions: "A potion!" }[find];
}

export function gather(state: Taevaria): void {
  for (const arm of ARMS) {
    const index = indexAt(state.x + arm.x, state.y + arm.y);
    const tile = state.map[index];
    if (tile < TILES.log || tile > TILES.chest) continue;
    if (tile === TILES.chest) {
      state.map[index] = TILES.grass;
      tell(state, "chest", state, openChest(state));
      continue;
    }
    const good = tile === TILES.log ? "logs" : tile === TILES.herb ? "herbs" : "ore";
    if (state[good] >= PACK[good]) continue;
    state.map[index] = TILES.grass;
    state.score += 10;
    state[good] += 1;
    state.regrowing.push({ index, tile, at: state.tick + REGROWS });
    tell(state, "gather", state, { logs: "Log", herbs: "Herb", ore: "Ore" }[good]);
  }
  const [oldest] = state.regrowing;
  if (!oldest || oldest.at > state.tick) return;
  state.map[oldest.index] = oldest.tile;
  state.regrowing.shift();
}

/** One job at a time, so that the player sees each. */
export function tendFire(state: Taevaria): void {
  if (state.tick - state.hurtAt > seconds(2)) {
    state.health = Math.min(state.health + fullHealth(state) / 14, fullHealth(state));
  }
  if (state.logs > 0 && state.fuel <= FULL_FUEL - LOG_FUEL) {
    state.logs -= 1;
    state.fuel += LOG_FUEL;
    tell(state, "stoke", state, "Fire fed");
  } else if (state.ore >= oreNeeded(state)) {
    state.ore -= oreNeeded(state);
    state.blade += 1;
    tell(state, "forge", state, `Blade +${state.blade}`);
  } else if (state.herbs >= HERBS_A_POTION && state.potions < MOST_POTIONS) {
    state.herbs -= HERBS_A_POTION;
    state.potions += 1;
    tell(state, "potion", state, "Potion brewed");
  }
}

export function burnDown(state: Taevaria): void {
  state.fuel -= 1;
  if (state.fuel === seconds(25)) {
    announce(state, "The fire is dying", "Take logs to any fire");
    tell(state, "warning", state);
  }
  if (state.fuel > 0) return;
  state.over = true;
  announce(state, "The fire has gone out");
}
