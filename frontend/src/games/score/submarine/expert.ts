import { clamp } from "../../engine/exact";
import type { Demands } from "../../testing/person";
import { hold, type Player } from "../../testing/players";
import { caveAt, type Submarine } from "./rules";

export default (() =>
  ({ x, y, bend, finds, sinking, ballast }) => {
    const { roof, floor } = caveAt(bend, x + 30);
    const next = finds.find(
      (find) => find.kind !== "vent" && find.x > x - (find.kind === "mine" ? 22 : 0),
    );
    let goal = next ? next.y - (next.kind === "chest" ? 18 : 0) : y;
    if (next?.kind === "mine") {
      const cave = caveAt(bend, next.x);
      goal += next.y > (cave.roof + cave.floor) / 2 ? -52 : 52;
    }
    const wanted = (clamp(goal, roof + 32, floor - 32) - y) / 17 - sinking * 0.55;
    return hold(ballast < wanted - 0.05 && "down", ballast > wanted + 0.05 && "up");
  }) satisfies Player<Submarine>;

export const demands: Demands<Submarine> = { lags: true, mistimes: 3 };
