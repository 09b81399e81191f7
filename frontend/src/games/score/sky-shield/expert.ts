import { distance, type Point } from "../../engine/exact";
import type { Demands } from "../../testing/person";
import { tapping } from "../../testing/thumb";
import { FLARE_SPEED, type Meteor, type SkyShield, TOWER } from "./rules";

export default tapping<SkyShield>(8, ({ meteors, flares, charge }) => {
  const after = ({ x, y, dx, dy }: Meteor, ticks: number): Point => ({
    x: x + dx * ticks,
    y: y + dy * ticks,
  });
  const isDoomed = (meteor: Meteor): boolean =>
    flares.some((flare) => flare.age < 12 && distance(after(meteor, 12 - flare.age), flare) < 60);
  const [lowest] = meteors
    .filter((meteor) => meteor.y > 70 && !isDoomed(meteor))
    .sort((one, other) => other.y - one.y);
  return lowest && charge >= 1 ? after(lowest, distance(TOWER, lowest) / FLARE_SPEED + 14) : null;
});

export const demands: Demands<SkyShield> = { choosing: 0.8, misjudges: 26 };
