import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { CAPACITY, floorY, type LiftOperator } from "./rules";

export default (() => (state) => {
  const { riding, waiting, height } = state;
  const calls = [
    ...riding.map(({ to }) => to),
    ...(riding.length < CAPACITY ? waiting.map(({ from }) => from) : []),
  ];
  if (state.target !== null || calls.length === 0 || state.tick % 2 === 1) return rest;
  const [nearest] = calls.sort((one, other) => Math.abs(one - height) - Math.abs(other - height));
  return touch(250, floorY(nearest) - 40);
}) satisfies Player<LiftOperator>;

export const demands: Demands<LiftOperator> = {
  news: (state) => state.doors > 0,
  study: () => 0.3,
  slips: () => 0.08,
};
