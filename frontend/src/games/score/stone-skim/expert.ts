import type { Demands } from "../../testing/person";
import { hold, type Player, rest } from "../../testing/players";
import { HOPS, type Hop, type StoneSkim } from "./rules";

export default (() =>
  ({ flight, floats, tick }) => {
    if (!flight) return hold(tick % 10 === 9 && "right");
    if (flight.age !== flight.ticks - 1) return rest;
    const worth = (hop: Hop): number => {
      const float = floats.find(({ x }) => x === flight.to + HOPS[hop]);
      return float ? (float.isLog ? -1 : 1) : 0;
    };
    return hold(worth("right") > worth("left") ? "right" : "left");
  }) satisfies Player<StoneSkim>;

export const demands: Demands<StoneSkim> = { slips: () => 0.05 };
