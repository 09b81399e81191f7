import { distance, type Point } from "../../engine/exact";
import { isMoving } from "../../physics/discs";
import type { Demands } from "../../testing/person";
import { shooting } from "../../testing/slingshot";
import type { Hole } from "./holes";
import { LONGEST_PUTT, type MiniGolf, putted, roll } from "./rules";

// A putt that would stop a little past the cup still drops.
const OVERRUN = 24;

function isUntouched(from: Point, aim: Point, hole: Hole, start: number): boolean {
  const ball = putted(from, aim);
  for (let tick = start; isMoving(ball); tick += 1) {
    const met = roll(ball, hole, tick);
    if (met) return met === "cup";
  }
  return true;
}

/** At the furthest point of the route that can be reached in a straight line. */
function bestPutt({ course, hole, ball, walking }: MiniGolf): Point | null {
  if (isMoving(ball) || walking > 0) return null;
  const { cup, route } = course[hole];
  const aims = [...route, cup]
    .filter((spot) => spot === cup || distance(ball, spot) > 40)
    .map((spot) => {
      const share = (spot === cup ? 1 + OVERRUN / distance(ball, cup) : 1) / LONGEST_PUTT;
      return { x: (spot.x - ball.x) * share, y: (spot.y - ball.y) * share };
    });
  return (
    aims.findLast((aim) => isUntouched(ball, aim, { ...course[hole], gates: [] }, 0)) ?? aims[0]
  );
}

function gatesAreOpen({ course, hole, ball, tick }: MiniGolf, aim: Point): boolean {
  const isOpenAt = (later: number): boolean => isUntouched(ball, aim, course[hole], tick + later);
  const isHopeless = tick % 200 === 0 || !isUntouched(ball, aim, { ...course[hole], gates: [] }, 0);
  return isHopeless || [-3, 1, 5].every(isOpenAt);
}

export default shooting<MiniGolf>(bestPutt, gatesAreOpen);

export const demands: Demands<MiniGolf> = { choosing: 2.5, misjudges: 7 };
