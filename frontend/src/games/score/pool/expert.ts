import { distance, type Point } from "../../engine/exact";
import { isMoving } from "../../physics/discs";
import type { Demands } from "../../testing/person";
import { shooting } from "../../testing/slingshot";
import { type Pool, targets } from "./rules";
import { POCKETS, RADIUS } from "./table";

const STRENGTH = 0.85;

function heading(from: Point, to: Point, size = 1): Point {
  const share = size / distance(from, to);
  return { x: (to.x - from.x) * share, y: (to.y - from.y) * share };
}

function blocks(ball: Point, from: Point, to: Point): boolean {
  const way = heading(from, to);
  const [x, y] = [ball.x - from.x, ball.y - from.y];
  const along = x * way.x + y * way.y;
  return along > 0 && along < distance(from, to) && Math.abs(x * way.y - y * way.x) < 2 * RADIUS;
}

/** The straightest, shortest pot on the table. */
function easiestPot(state: Pool): Point {
  const [white] = state.balls;
  const pots = targets(state).flatMap((ball) =>
    state.open.map((open) => {
      const pocket = POCKETS[open];
      const onward = heading(ball, pocket);
      const contact = { x: ball.x - onward.x * 1.9 * RADIUS, y: ball.y - onward.y * 1.9 * RADIUS };
      const aim = heading(white, contact, STRENGTH);
      const straightness = aim.x * onward.x + aim.y * onward.y - 0.25;
      const others = state.balls.filter((other) => other !== ball && other !== white);
      const isClear = !others.some(
        (other) => blocks(other, white, contact) || blocks(other, ball, pocket),
      );
      return {
        aim,
        ease:
          (isClear ? straightness : straightness - 0.6) /
          (distance(ball, pocket) * (60 + distance(white, ball))),
      };
    }),
  );
  return pots.sort((one, other) => other.ease - one.ease)[0].aim;
}

export default shooting<Pool>((state) =>
  state.racking > 0 || state.balls.some(isMoving) ? null : easiestPot(state),
);

export const demands: Demands<Pool> = { choosing: 3.5 };
