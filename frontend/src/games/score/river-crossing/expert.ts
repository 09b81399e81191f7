import { hold, type Player, rest } from "../../testing/players";
import { HOP, LANES, type Lane, type RiverCrossing, raftUnder } from "./rules";

function bears(lane: Lane, x: number, tick: number): boolean {
  return (
    lane.kind === "sand" ||
    [HOP, 16, 28].every((later) => {
      const carried = x + lane.speed * later;
      return carried > 10 && carried < 350 && raftUnder(lane, carried, tick + later) >= 0;
    })
  );
}

export default (() =>
  ({ lanes, row, x, tick, hop }) => {
    if (tick < hop.ends + 4 || row > LANES) return rest;
    if (bears(lanes[row + 1], x, tick)) return hold("up");
    return hold(row > 0 && !bears(lanes[row], x, tick) && bears(lanes[row - 1], x, tick) && "down");
  }) satisfies Player<RiverCrossing>;
