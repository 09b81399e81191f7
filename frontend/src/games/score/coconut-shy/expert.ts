import { distance, type Point, range } from "../../engine/exact";
import { seconds } from "../../engine/rules";
import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import {
  type CoconutShy,
  FLIGHT,
  GONG,
  gongAt,
  LIFT,
  type Piece,
  SHELF,
  slideAt,
  toppled,
  worthOf,
} from "./rules";

const SPOTS = range(26).flatMap((step) =>
  [21, 63, 105].map((up) => ({ x: 56.5 + step * 9.5, y: SHELF - up })),
);

function bestSpot(pieces: Piece[]): Point {
  const worths = SPOTS.map((spot) => worthOf(toppled(pieces, spot)));
  return SPOTS[worths.indexOf(Math.max(...worths))];
}

export default (() => {
  let goal: Point | null = null;
  let aimed = 0;
  return ({ pieces, ball, sight, stall, tick }) => {
    if (ball) {
      goal = null;
      aimed = 0;
      return rest;
    }
    goal ??= bestSpot(pieces);
    aimed += 1;
    const lands = tick + FLIGHT + 1;
    const spot = { x: goal.x + slideAt(stall, lands), y: goal.y };
    const gong = gongAt(stall, lands);
    const isClear = !gong || distance(gong, spot) > GONG + 16;
    if (sight && aimed > seconds(1) && isClear && Math.abs(sight.y - goal.y) < 4) return rest;
    return touch(spot.x, spot.y + LIFT);
  };
}) satisfies Player<CoconutShy>;

export const demands: Demands<CoconutShy> = {
  news: (state) => state.stall,
  study: () => 1.5,
  misjudges: 13,
};
