import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import type { CakeTower } from "./rules";

export default (() =>
  ({ sliding, layers, speed }) => {
    const isOver = Math.abs(sliding.x - layers[layers.length - 1].x) <= Math.abs(speed) / 2;
    return isOver ? touch(180, 480) : rest;
  }) satisfies Player<CakeTower>;

export const demands: Demands<CakeTower> = {};
