import { distance, type Point } from "../../engine/exact";
import { isMoving } from "../../physics/discs";
import { type Player, rest } from "../../testing/players";
import { shoot } from "../../testing/slingshot";
import { POCKETS, type Pool, RADIUS } from "./rules";

const STRENGTH = 0.85;

function heading(from: Point, to: Point, size = 1): Point {
  const share = size / distance(from, to);
  return { x: (to.x - from.x) * share, y: (to.y - from.y) * share };
}

/** The straightest, shortest pot on the table. */
function easiestPot([white, ...colours]: Point[]): Point {
  const pots = colours.flatMap((ball) =>
    POCKETS.map((pocket) => {
      const onward = heading(ball, pocket);
      const contact = { x: ball.x - onward.x * 1.9 * RADIUS, y: ball.y - onward.y * 1.9 * RADIUS };
      const aim = heading(white, contact, STRENGTH);
      const straightness = aim.x * onward.x + aim.y * onward.y - 0.25;
      return { aim, ease: straightness / (distance(ball, pocket) * (60 + distance(white, ball))) };
    }),
  );
  return pots.sort((one, other) => other.ease - one.ease)[0].aim;
}

export default (() => (state) => {
  if (state.balls.some(isMoving)) return rest;
  return shoot(state, state.tick, () => easiestPot(state.balls));
}) satisfies Player<Pool>;
