import { DIRECTIONS, type Direction } from "../../physics/grid";
import type { Demands } from "../../testing/person";
import { hold, type Player, rest } from "../../testing/players";
import { type CoinMerge, slide } from "./rules";

const LOOK_AHEAD = 4;

function worth(state: CoinMerge, before: number[], direction: Direction, depth: number): number {
  const { coins, merged } = slide(before, direction);
  if (coins[state.vault] === state.wanted)
    return 20 - coins.filter((coin) => coin > state.wanted).length * 2;
  if (depth === 1) {
    const outgrown = coins.filter((coin) => coin > state.wanted).length;
    return (coins.includes(state.wanted) ? 3 : 0) - outgrown * 2;
  }
  const later = DIRECTIONS.map((next) => worth(state, coins, next, depth - 1));
  return merged.length * 0.1 + 0.7 * Math.max(...later);
}

export default (() => (state) => {
  if (state.tick % 20 !== 19) return rest;
  const worths = DIRECTIONS.map((direction) => worth(state, state.coins, direction, LOOK_AHEAD));
  return hold(DIRECTIONS[worths.indexOf(Math.max(...worths))]);
}) satisfies Player<CoinMerge>;

export const demands: Demands<CoinMerge> = { choosing: 2.2, slips: () => 0.14 };
