import { signal } from "@preact/signals";
import { Mesh, Vector3 } from "three";
import { namesake } from "../../town/names";
import { Country, middleOfPatch } from "../ground/country";
import { Kit } from "../kit/Kit";
import { showsFamousPlaces } from "../preferences";
import type { LiveCity } from "../stage/LiveCity";
import css from "./famousPlaces.module.css";

/** Any further from the focus, and a place would stand on land that is not drawn. */
const IN_WINDOW = 42;

/** Three famous places of the town's own city or country, each with its name, just outside it. */
export async function famousPlaces(city: LiveCity): Promise<void> {
  const { FAMOUS, famousPlacesOf } = await import("../famous");
  const { name, country } = namesake(city.round);

  city.watch(() => {
    if (!showsFamousPlaces.value || city.tiles.value === 0) return;
    const patches = new Country(city.site).famousPatches;
    const undos = famousPlacesOf(name, country, city.round).flatMap((id, index) => {
      const { x, z } = middleOfPatch(patches[index]);
      const kit = new Kit();
      kit.place({ at: [x, 0, z] }, () => FAMOUS[id].draw(kit, city.look(index)));
      const mesh = new Mesh(kit.geometry(), city.material);
      mesh.castShadow = mesh.receiveShadow = true;
      mesh.geometry.computeBoundingBox();
      const top = new Vector3(x, (mesh.geometry.boundingBox?.max.y ?? 0) + 0.15, z);
      const isFar = signal(false);
      const label = (
        <span class={css.label} hidden={isFar}>
          {FAMOUS[id].label}
        </span>
      );
      const hideFromAfar = () => {
        isFar.value = top.distanceTo(city.focus) > IN_WINDOW;
        mesh.visible = !isFar.peek();
      };
      return [
        city.add(mesh),
        city.onFrame(hideFromAfar),
        city.pin(label, top),
        city.onTap(mesh, () => city.flyTo({ x, z })),
      ];
    });
    return () => {
      for (const undo of undos) undo();
    };
  });
}
