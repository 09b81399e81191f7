import { WHITE } from "../../city/kit/paints";
import { boatRoute, Course } from "../../town/routes";
import { addModel, type Planner, seatIn, standOn } from "./journey";
import { guideTo } from "./sights";
import { launch } from "./vehicles";

const SECONDS = 60;
/** A lap of a lake is short, so the cruise goes round until it has come this far. */
const LEAST_TILES = 16;
/** The town's own boats follow the same route, so this one keeps inside it. */
const INSIDE_LANE = 0.22;

export const boat: Planner = (city, rider) => {
  const course = new Course(boatRoute(city.round));
  const tiles = course.length * Math.ceil(LEAST_TILES / course.length);
  const nameAt = guideTo(city.round);
  const mesh = addModel(city, (kit) => launch(kit, rider));
  const wake = addModel(city, (kit) => {
    for (let ripple = 1; ripple <= 5; ripple += 1) {
      for (const side of [-1, 1]) {
        const at = [side * (0.06 + ripple * 0.022), 0.018, 0.1 - ripple * 0.11] as const;
        kit.place({ at, turn: -side * 0.25 }, () =>
          kit.flat([0, 0, 0], 0.03 - ripple * 0.004, 0.08, WHITE),
        );
      }
    }
  });
  wake.castShadow = false;
  return {
    seconds: SECONDS,
    views: {
      // From the inside of the lap, so that no sail comes between.
      outside: { above: 0.12, distance: 0.7, turn: 0.7, dip: 0.3, fov: 58 },
      onBoard: { above: 0.15, ahead: -0.13, distance: 0, turn: 0, dip: 0.05, fov: 66 },
    },
    moveTo(seconds) {
      for (const part of [mesh, wake]) {
        standOn(course, part, (tiles * seconds) / SECONDS, 0.4);
        part.translateX(-INSIDE_LANE);
      }
      const swell = Math.sin(seconds * 1.7);
      mesh.rotation.z = 0.06 * swell;
      mesh.rotation.x = 0.03 * Math.sin(seconds * 1.1);
      return seatIn(mesh, `Cruising past ${nameAt(mesh.position)}`, 0.03 * swell);
    },
  };
};
