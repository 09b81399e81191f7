/** Finds where a camera can stand so that no tower hides what it has flown to. */

import { Spherical, Vector3 } from "three";
import type { Spot } from "../../town/spiral";

export type Skyline = (spot: Spot) => number;

/** From straight overhead nothing is hidden, but nothing looks like much either. */
const TILTS = [0.95, 0.65, 0.4];
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4].map((eighths) => (eighths * Math.PI) / 4);
const STEP_TILES = 0.4;
/** Sight lines run to the middle and to either side of it, a little above the ground. */
const SIDEWAYS = [-0.5, 0, 0.5];
const EYE_LEVEL = 0.5;

/** The view that is least hidden, and of those the nearest to the `wanted` one. */
export function clearView(
  focus: Spot,
  wanted: Spherical,
  skyline: Skyline,
  mostTurn = Math.PI,
): Spherical {
  const turns = TURNS.filter((turn) => Math.abs(turn) <= mostTurn);
  const views = TILTS.flatMap((tilt) =>
    turns.map(
      (turn) => new Spherical(wanted.radius, Math.min(wanted.phi, tilt), wanted.theta + turn),
    ),
  );
  const hidden = views.map((view) => hiddenPoints(focus, view, skyline));
  return views[hidden.indexOf(Math.min(...hidden))];
}

function hiddenPoints({ x, z }: Spot, view: Spherical, skyline: Skyline): number {
  const toCamera = new Vector3().setFromSpherical(view).normalize();
  const right = new Vector3(Math.cos(view.theta), 0, -Math.sin(view.theta));
  let hidden = 0;
  for (const aside of SIDEWAYS) {
    const point = new Vector3(x, EYE_LEVEL, z).addScaledVector(right, aside);
    for (let travelled = 0; travelled < view.radius; travelled += STEP_TILES) {
      point.addScaledVector(toCamera, STEP_TILES);
      if (skyline({ x: Math.round(point.x), z: Math.round(point.z) }) > point.y) hidden += 1;
    }
  }
  return hidden;
}
