import { BufferAttribute, type BufferGeometry, type Material, Mesh, Triangle } from "three";
import { isBuilding, isRoad, isWater, type Lot, middleOf, spotsOf } from "../../town/lot";
import { type Spot, tileAt } from "../../town/spiral";
import { fromShore } from "../../town/water";
import { MODELS } from "../buildings";
import { Kit, type Point, rectangle } from "../kit/Kit";
import { shade } from "../kit/paints";
import { tree } from "../props";
import type { Country } from "./country";
import { drawJetty, hasJetty } from "./jetty";
import { drawRailway } from "./railway";
import { ALREADY_RISEN } from "./rising";
import { drawRoad } from "./roads";
import type { Site } from "./Site";
import { drawWater } from "./water";
import { EARTH, worksOn } from "./works";

export const CHUNK_TILES = 9;
/** In square tiles. From afar, a smaller triangle covers less than a pixel. */
const SMALLEST_SEEN_AFAR = 0.004;

const FLOODLIT = ["funfair", "market", "pitch", "plaza", "club", "arcade", "stadium"];

interface Span {
  lot: Lot;
  from: number;
  to: number;
}

export interface Recipe {
  site: Site;
  country: Country;
  material: Material;
  depthMaterial: Material;
  risesAt(lot: Lot): number;
}

/** A square of town and country in one mesh, and so one draw call. */
export class Chunk {
  readonly mesh: Mesh;
  readonly lamps: Point[] = [];
  readonly billboards: Lot[] = [];
  /** By anchor tile. */
  readonly heights = new Map<number, number>();
  readonly bytes: number;
  isNear = true;

  constructor(
    readonly corner: Spot,
    recipe: Recipe,
  ) {
    const kit = new Kit();
    const spans = this.draw(kit, recipe);
    const geometry = kit.geometry();
    this.markLots(geometry, spans, recipe);
    const coarse = sortCoarseFirst(geometry);
    this.bytes = handOverToGpu(geometry);
    this.mesh = new Mesh(geometry, recipe.material);
    this.mesh.customDepthMaterial = recipe.depthMaterial;

    this.mesh.receiveShadow = true;
    this.mesh.onBeforeShadow = () => geometry.setDrawRange(0, coarse);
    this.mesh.onBeforeRender = () => geometry.setDrawRange(0, this.isNear ? Infinity : coarse);
  }

  dispose(): void {
    this.mesh.removeFromParent();
    this.mesh.geometry.dispose();
  }

  private draw(kit: Kit, { site, country }: Recipe): Span[] {
    const spans: Span[] = [];
    for (const spot of spotsOf({ ...this.corner, size: CHUNK_TILES })) {
      drawWater(kit, site, spot);
      drawRailway(kit, site, spot);
      const lot = site.lotOn(spot);
      if (!lot) {
        country.draw(kit, spot);
      } else if (lot.tile === tileAt(spot)) {
        const from = kit.triangles * 3;
        this.drawLot(kit, site, lot);
        spans.push({ lot, from, to: kit.triangles * 3 });
      } else if (lot.tile >= site.tiles) {
        // Part of a landmark that the town has not wholly reached. Its lawn will cover this.
        kit.flat([spot.x, -0.006, spot.z], 1, 1, EARTH);
      }
    }
    return spans;
  }

  private drawLot(kit: Kit, site: Site, lot: Lot): void {
    const { kind, x, z } = lot;
    if (isRoad(kind)) {
      drawRoad(kit, site, lot, this.lamps);
    } else if (isBuilding(kind)) {
      const works = site.isBuildingSite ? worksOn(site.round, lot) : null;
      const lawn = shade(site.palette.grass, (x + z) % 2 === 0 ? 1.05 : 1.02);
      site.draw(kit, lot, () => kit.flat([0, -0.002, 0], lot.size, lot.size, lawn));
      site.draw(kit, lot, works ?? site.replacements.get(lot.tile) ?? MODELS[kind]);
      if (kind === "billboard") this.billboards.push(lot);
      if (FLOODLIT.includes(kind)) this.floodlight(lot);
    } else if (hasJetty(site, lot)) {
      drawJetty(kit, site, lot);
    } else if (isWater(kind) && fromShore(site.plan, x, z) > 0.3 && lot.serial % 2 === 0) {
      tree(kit, site.look(lot.tile), [x, 0, z]);
    }
  }

  private floodlight(lot: Lot): void {
    const { x, z } = middleOf(lot);
    const middle: Point = [x, 0.02, z];
    const apart = 0.6 + lot.size / 10;
    this.lamps.push(...(lot.size > 1 ? rectangle(middle, apart, apart) : [middle]));
  }

  private markLots(geometry: BufferGeometry, spans: Span[], { risesAt }: Recipe): void {
    const positions = geometry.getAttribute("position");
    const times = new Float32Array(positions.count).fill(ALREADY_RISEN);
    for (const { lot, from, to } of spans) {
      times.fill(risesAt(lot), from, to);
      let height = 0;
      for (let vertex = from; vertex < to; vertex += 1) {
        height = Math.max(height, positions.getY(vertex));
      }
      this.heights.set(lot.tile, isBuilding(lot.kind) ? height : 0);
    }
    geometry.setAttribute("risesAt", new BufferAttribute(times, 1));
  }
}

/** Puts the big triangles first and counts their corners: drawing only those is the far model. */
function sortCoarseFirst(geometry: BufferGeometry): number {
  const positions = geometry.getAttribute("position") as BufferAttribute;
  const triangle = new Triangle();
  const coarse: number[] = [];
  const fine: number[] = [];
  for (let first = 0; first < positions.count; first += 3) {
    triangle.setFromAttributeAndIndices(positions, first, first + 1, first + 2);
    (triangle.getArea() < SMALLEST_SEEN_AFAR ? fine : coarse).push(first, first + 1, first + 2);
  }
  geometry.setIndex(coarse.concat(fine));
  return coarse.length;
}

/** Nothing reads a chunk's vertices again, so the page's copy goes once the GPU has them. */
function handOverToGpu(geometry: BufferGeometry): number {
  geometry.computeBoundingSphere();
  let bytes = geometry.index?.array.byteLength ?? 0;
  for (const attribute of Object.values(geometry.attributes) as BufferAttribute[]) {
    bytes += attribute.array.byteLength;
    attribute.onUpload(() => {
      attribute.array = attribute.array.slice(0, 0);
    });
  }
  return bytes;
}
