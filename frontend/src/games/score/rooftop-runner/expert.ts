import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import type { RooftopCat } from "./rules";

export default (() =>
  ({ cat, roofs }) => {
    const isNear = (x: number | null, lead: number) => x !== null && x > cat.x && x - cat.x < lead;
    const mustJump = roofs.some(({ end, chimney }) => isNear(end, 22) || isNear(chimney, 80));
    return cat.fall < 0 || (cat.aloft === 0 && mustJump) ? touch(180, 480) : rest;
  }) satisfies Player<RooftopCat>;

export const demands: Demands<RooftopCat> = { mistimes: 4 };
