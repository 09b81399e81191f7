/** Each ghost is a beam in the scene, with a button on top that is always big enough to tap. */

import { computed } from "@preact/signals";
import {
  Color,
  CylinderGeometry,
  DoubleSide,
  InstancedMesh,
  Matrix4,
  NormalBlending,
  Vector3,
} from "three";
import { knownLights } from "../../play/ghosts/lights";
import type { Light } from "../../play/types";
import { myId, town } from "../../shell";
import { spotOf } from "../../town/spiral";
import type { City, Layer, Undo } from "../layer";
import { fadingOutwards, glowMaterial, groundSquare } from "../life/glow";
import { LightButton } from "./LightButton";

const COLORS: Record<Light["state"], number> = { free: 0x2f9dff, duel: 0xff7a22, golden: 0xffc400 };
/** The town's feed and one district's page. */
const MOST_LIGHTS = 1000;
/** With more than this, names and arrows would hide the town. */
const MOST_SIGNPOSTED = 12;
const ABOVE_ROOF = 0.7;

type Placed = Light & { tile: number };

function headOf(city: City, { tile }: Placed): Vector3 {
  const { x, z } = spotOf(tile);
  // A light far away has no roof yet, and asking for one would lay out its whole district.
  const isNear = Math.max(Math.abs(x - city.focus.x), Math.abs(z - city.focus.z)) < 45;
  return new Vector3(x, (isNear ? city.topOf(tile).y : 0) + ABOVE_ROOF, z);
}

function beamMeshes(): InstancedMesh[] {
  const shaft = new CylinderGeometry(0.2, 0.3, 1, 10, 1, true).translate(0, 0.5, 0);
  const beams = new InstancedMesh(
    shaft,
    glowMaterial((_, up) => 0.75 * Math.sqrt(1 - up)),
    MOST_LIGHTS,
  );
  const halos = new InstancedMesh(groundSquare(2.8), glowMaterial(fadingOutwards), MOST_LIGHTS);
  for (const mesh of [beams, halos]) {
    // Added light would vanish against a sunny street.
    Object.assign(mesh.material, {
      blending: NormalBlending,
      side: DoubleSide,
      forceSinglePass: true,
    });
    mesh.setColorAt(0, new Color());
    mesh.frustumCulled = false;
  }
  return [beams, halos];
}

export const ghostLights: Layer = (city) => {
  const [beams, halos] = beamMeshes();
  const lights = computed(() =>
    town.value?.round === city.round
      ? knownLights.value
          .filter((light): light is Placed => light.tile !== null)
          .slice(0, MOST_LIGHTS)
      : [],
  );
  const pins = new Map<string, { look: string; head: Vector3; undo: Undo }>();

  function placeBeams(): void {
    const matrix = new Matrix4();
    lights.peek().forEach((light, index) => {
      const head = headOf(city, light);
      pins.get(light.id)?.head.copy(head);
      halos.setMatrixAt(index, matrix.makeTranslation(head.x, 0, head.z));
      beams.setMatrixAt(index, matrix.scale(new Vector3(1, head.y + 0.4, 1)));
      for (const mesh of [beams, halos]) mesh.setColorAt(index, new Color(COLORS[light.state]));
    });
    for (const mesh of [beams, halos]) {
      mesh.count = lights.peek().length;
      mesh.instanceMatrix.needsUpdate = true;
      if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
    }
  }

  /** Only buttons that changed are replaced, so a poll never takes the focus or a tap away. */
  function placeButtons(): undefined {
    const free = lights.value.filter(({ state }) => state === "free").slice(0, MOST_SIGNPOSTED);
    const gone = new Set(pins.keys());
    let changed = false;
    for (const light of lights.value) {
      const isMine = light.id === myId.value;
      const isNamed = isMine || lights.value.length <= MOST_SIGNPOSTED;
      const keepInView = isNamed || free.includes(light);
      const look = [light.state, light.name, light.tile, isMine, isNamed, keepInView].join();
      gone.delete(light.id);
      if (pins.get(light.id)?.look === look) continue;
      pins.get(light.id)?.undo();
      const head = headOf(city, light);
      const button = (
        <LightButton {...{ light, isMine, isNamed }} onFind={() => city.flyTo(light.tile, 14)} />
      );
      pins.set(light.id, { look, head, undo: city.pin(button, head, { keepInView }) });
      changed = true;
    }
    for (const id of gone) {
      pins.get(id)?.undo();
      pins.delete(id);
    }
    if (changed || gone.size > 0) placeBeams();
  }

  city.add(beams);
  city.add(halos);
  city.watch(placeButtons);
  city.onBuilt(placeBeams);
  placeBeams();
};
