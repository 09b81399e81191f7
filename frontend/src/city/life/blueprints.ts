import { Mesh, MeshLambertMaterial } from "three";
import { range } from "../../games/engine/exact";
import { lotAt } from "../../town/layout";
import { isBuilding } from "../../town/lot";
import { MODELS } from "../buildings";
import { Kit } from "../kit/Kit";
import type { LiveCity } from "../stage/LiveCity";

/** What the next ghost to join will add. */
const TILES_AHEAD = 20;
const PLOT = 0x5fb4ff;

/** See-through sites on the lots that the town will grow into next. */
export function blueprints(city: LiveCity): void {
  city.watch(() => {
    const kit = new Kit();
    const next = range(TILES_AHEAD).map((ahead) => lotAt(city.round, city.tiles.value + ahead));
    for (const lot of new Set(next)) {
      if (!isBuilding(lot.kind)) continue;
      city.site.draw(kit, lot, () => kit.flat([0, 0.03, 0], lot.size - 0.1, lot.size - 0.1, PLOT));
      city.site.draw(kit, lot, lot.tile % 5 === 0 ? MODELS.building_site : MODELS[lot.kind]);
    }
    const material = new MeshLambertMaterial({
      color: 0xbfe3ff,
      emissive: 0x2a6fc0,
      transparent: true,
      opacity: 0.42,
    });
    return city.add(new Mesh(kit.geometry(), material));
  });
}
