import type { Demands } from "../../testing/person";
import { hold, type Player, rest } from "../../testing/players";
import { HOP, LANES, type Lane, type RiverCrossing, raftUnder, SIDE_HOP } from "./rules";

function bears(lane: Lane, x: number, tick: number, waits = [1, HOP, 16, 34]): boolean {
  return (
    lane.kind === "sand" ||
    waits.every((later) => {
      const carried = x + lane.speed * later;
      const isUnder = (off: number): boolean => raftUnder(lane, carried + off, tick + later) >= 0;
      return carried > 10 && carried < 350 && isUnder(-9) && isUnder(9);
    })
  );
}

export default (() =>
  ({ lanes, row, x, tick, hop }) => {
    if (tick < hop.ends + 4 || row > LANES) return rest;
    if (bears(lanes[row + 1], x, tick)) return hold("up");
    const isAtEdge = lanes[row].kind === "sand" && Math.abs(x - 180) > 70;
    if (isAtEdge) return hold(x < 180 ? "right" : "left");
    if (bears(lanes[row], x, tick)) return rest;
    const ways = [
      ["down", row - 1, x],
      ["left", row, x - SIDE_HOP],
      ["right", row, x + SIDE_HOP],
    ] as const;
    const safe = ways.find(([, to, across]) => bears(lanes[to], across, tick));
    if (safe || bears(lanes[row], x, tick, [12])) return hold(safe?.[0] ?? false);
    const lastChance = [["up", row + 1, x] as const, ...ways].find(([, to, across]) =>
      bears(lanes[to], across, tick, [HOP, 14]),
    );
    return hold(lastChance?.[0] ?? false);
  }) satisfies Player<RiverCrossing>;

export const demands: Demands<RiverCrossing> = {
  news: (state) => state.crossings,
  choosing: 0.7,
  mistimes: 2.5,
};
