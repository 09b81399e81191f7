import { MathUtils, Vector3 } from "three";
import { RED, YELLOW } from "../../city/kit/paints";
import { balloon as drawBalloon } from "../../city/props";
import { range } from "../../games/engine/exact";
import { middleOf } from "../../town/lot";
import { tileAt } from "../../town/spiral";
import { basket } from "./cabs";
import { addModel, headingOf, type Planner } from "./journey";
import { findLot } from "./sights";
import { passenger } from "./vehicles";

const SECONDS = 100;
/** The share of the flight spent climbing, and again coming down. */
const CLIMB = 0.09;
const LEAST_HEIGHT = 4;
const FURTHEST_OUT = 14;

/** Straight up from the stadium's pitch, once round the town by way of its edge, and down again. */
export const balloon: Planner = (city, rider) => {
  const pitch = new Vector3().copy({ y: 0, ...middleOf(findLot(city.round, "stadium")) });
  const over = (share: number) => {
    const out = MathUtils.lerp(pitch.length(), FURTHEST_OUT, Math.sin(share * Math.PI) ** 2);
    return new Vector3().setFromCylindricalCoords(out, headingOf(pitch) + share * 2 * Math.PI, 0);
  };
  const roofs = range(200).map((step) => city.topOf(tileAt(over(step / 200).round())).y);
  const ceiling = Math.max(LEAST_HEIGHT, Math.max(...roofs) + 1);
  const mesh = addModel(city, (kit) => {
    drawBalloon(kit, RED, YELLOW);
    passenger(kit, [0.02, 0.065, 0], rider);
  });
  return {
    seconds: SECONDS,
    views: {
      outside: { above: 0.3, distance: 3.2, turn: 0, dip: 0.42, fov: 55 },
      onBoard: { above: 0.15, ahead: 0.04, distance: 0, turn: 0, dip: 0.42, fov: 62, cab: basket },
    },
    moveTo(seconds) {
      const share = seconds / SECONDS;
      const lift = MathUtils.smoothstep(Math.min(share, 1 - share), 0, CLIMB);
      mesh.position.copy(over(MathUtils.smoothstep(share, CLIMB, 1 - CLIMB)));
      mesh.position.y = 0.04 + lift * (ceiling + 0.12 * Math.sin(seconds * 0.7));
      // The basket turns to keep the town in view.
      mesh.rotation.y = headingOf(mesh.position) + Math.PI;
      return { at: mesh.position, heading: mesh.rotation.y, caption: "Tap a building to drop in" };
    },
  };
};
