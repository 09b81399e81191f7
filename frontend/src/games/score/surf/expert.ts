import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { LIP, SURFER_X, type Surf, TROUGH } from "./rules";

export default (() => {
  let diving = true;
  return ({ y, jump, rocks, speed, swimming }) => {
    const rock = rocks.find(({ x }) => x > SURFER_X - 20 && x < SURFER_X + 150);
    const floor = rock ? rock.y - 32 : TROUGH;
    if (jump || swimming > 0 || y === LIP) diving = true;
    else if (y > floor - speed * 7) diving = false;
    return diving ? touch(180, 500) : rest;
  };
}) satisfies Player<Surf>;

export const demands: Demands<Surf> = { lags: true };
