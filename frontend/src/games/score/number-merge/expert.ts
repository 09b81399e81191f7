import { DIRECTIONS, type Direction } from "../../physics/grid";
import { hold, type Player, rest } from "../../testing/players";
import { type CoinMerge, slide } from "./rules";

const LOOK_AHEAD = 4;

function worth(state: CoinMerge, before: number[], direction: Direction, depth: number): number {
  const { coins, merged } = slide(before, direction);
  if (coins[state.vault] === state.wanted) return 20;
  if (depth === 1) return coins.includes(state.wanted) ? 2 : 0;
  const later = DIRECTIONS.map((next) => worth(state, coins, next, depth - 1));
  return merged.length * 0.1 + 0.7 * Math.max(...later);
}

export default (() => (state) => {
  if (state.tick % 20 !== 19) return rest;
  const worths = DIRECTIONS.map((direction) => worth(state, state.coins, direction, LOOK_AHEAD));
  return hold(DIRECTIONS[worths.indexOf(Math.max(...worths))]);
}) satisfies Player<CoinMerge>;
