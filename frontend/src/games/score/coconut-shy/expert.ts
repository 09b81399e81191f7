import { type Point, range } from "../../engine/exact";
import { seconds } from "../../engine/rules";
import { type Player, rest, touch } from "../../testing/players";
import {
  type CoconutShy,
  FLIGHT,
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
    if (sight && aimed > seconds(2) && Math.abs(sight.y - goal.y) < 3) return rest;
    return touch(goal.x + slideAt(stall, tick + FLIGHT + 1), goal.y + LIFT);
  };
}) satisfies Player<CoconutShy>;
