import { type Player, rest, touch } from "../../testing/players";
import type { Angler } from "./rules";

export default (() =>
  ({ hooked, shoal, tension, calm, tick }) => {
    if (hooked) return calm > 0 && tension < 0.95 ? touch(180, 500) : rest;
    const biggest = shoal.filter(({ x }) => x > 0 && x < 360).pop();
    return biggest && tick % 12 === 11 ? touch(biggest.x, biggest.y) : rest;
  }) satisfies Player<Angler>;
