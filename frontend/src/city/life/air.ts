/** Clouds, balloons, birds and planes. They wrap round the camera, so any town has a full sky. */

import { MathUtils, MeshLambertMaterial } from "three";
import { range } from "../../games/engine/exact";
import type { Waypoint } from "../../town/routes";
import type { City, Layer } from "../layer";
import { balloon, bird, cloud, plane } from "../props";
import { WEATHERS } from "../sky/weather";
import { Fleet } from "./Fleet";

interface Drift {
  count: number;
  /** The side of the square, round the camera's focus, that they stay in. */
  span: number;
  heights: [number, number];
  speed: number;
}

/** Calls `put` each frame with every drifter's place, heading and how much of it to show. */
function drifting(
  city: City,
  fleet: Fleet,
  { count, span, heights, speed }: Drift,
  put: (at: Waypoint, ahead: Waypoint, shown: number, seconds: number) => void,
): void {
  const { random } = city.look(fleet.mesh.geometry.getAttribute("position").count + count);
  const drifters = range(count).map(() => ({
    x: random() * span,
    y: MathUtils.lerp(...heights, random()),
    z: random() * span,
    heading: 1.2 + random() * 1.2,
  }));
  const wrap = (value: number, middle: number) =>
    MathUtils.euclideanModulo(value - middle + span / 2, span) - span / 2;

  city.onFrame(({ seconds }) => {
    const { focus, camera } = city;
    fleet.clear();
    for (const { x, y, z, heading } of drifters) {
      const [east, south] = [Math.sin(heading), Math.cos(heading)];
      const across = wrap(x + east * speed * seconds, focus.x);
      const down = wrap(z + south * speed * seconds, focus.z);
      const at = { x: focus.x + across, y, z: focus.z + down };
      // They shrink away at the edge of their square, and rather than block the view.
      const inside = span / 2 - Math.max(Math.abs(across), Math.abs(down));
      const clear = camera.position.distanceTo(at) / camera.position.distanceTo(focus);
      const shown = MathUtils.smoothstep(inside, 0, 3) * MathUtils.smoothstep(clear, 0.6, 0.95);
      put(at, { x: at.x + east, y, z: at.z + south }, shown, seconds);
    }
  });
}

export const air: Layer = (city) => {
  const { palette, random } = city.look(5);
  const { clouds: count } = WEATHERS[city.weather];

  const clouds = new Fleet(city, count, (kit) => cloud(kit, random));
  // Lit by the sun alone, a cloud would look like a rock.
  const vapour = new MeshLambertMaterial({ color: 0x8890a0 });
  clouds.mesh.material = vapour;
  city.onFrame(({ night }) => {
    vapour.emissive.copy(city.scene.fog?.color ?? vapour.color).addScalar(0.15 * (1 - night));
    vapour.emissive.multiplyScalar(0.7);
  });
  drifting(city, clouds, { count, span: 76, heights: [6, 8], speed: 0.22 }, (at, ahead, shown) => {
    clouds.put(at, ahead, shown * (at.y - 5) * 0.6);
  });

  for (const [index, color] of palette.accents.slice(0, 3).entries()) {
    const balloons = new Fleet(city, 3, (kit) => balloon(kit, color, 0xfff6e0));
    const drift: Drift = { count: 1 + index, span: 40, heights: [2.8, 4.8], speed: 0.12 };
    drifting(city, balloons, drift, (at, ahead, shown) => balloons.put(at, ahead, shown));
  }

  const planes = new Fleet(city, 2, (kit) => plane(kit, palette.accents[0]));
  drifting(
    city,
    planes,
    { count: 2, span: 70, heights: [5.2, 6], speed: 2 },
    (at, ahead, shown) => {
      planes.put(at, ahead, shown);
    },
  );

  const places = [-2, -1, 0, 1, 2];
  const birds = new Fleet(city, 4 * places.length, bird);
  drifting(
    city,
    birds,
    { count: 4, span: 32, heights: [2, 3.2], speed: 0.8 },
    (at, ahead, shown, seconds) => {
      const [east, south] = [ahead.x - at.x, ahead.z - at.z];
      for (const place of places) {
        const [aside, behind] = [place * 0.25, Math.abs(place) * 0.22];
        const x = at.x + south * aside - east * behind;
        const z = at.z - east * aside - south * behind;
        const flap = 0.9 + 0.8 * Math.sin(seconds * 9 + place);
        birds.put({ x, y: at.y, z }, { x: x + east, y: at.y, z: z + south }, shown, flap);
      }
    },
  );
};
