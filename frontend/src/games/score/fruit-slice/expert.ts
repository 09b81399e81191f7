import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { gap, NEST, type SmoothieStall } from "./rules";

export default (() =>
  ({ tossed, blade: [from] }) => {
    const whole = tossed.filter(({ cutAt }) => cutAt === null);
    const fruit = whole.find(({ kind, speed, y }) => kind !== NEST && speed.y > -5 && y < 480);
    if (!fruit) return rest;
    if (!from) return touch(fruit.x, fruit.y - 20);
    const isRisky = whole.some((item) => item.kind === NEST && gap(from, fruit, item) < 38);
    return isRisky ? rest : touch(fruit.x, fruit.y);
  }) satisfies Player<SmoothieStall>;

export const demands: Demands<SmoothieStall> = {
  news: (state) => state.nextToss,
  lags: true,
  misjudges: 14,
};
