import { Group, type Material, type Vector3 } from "three";
import { type Lot, middleOf, spotsOf } from "../../town/lot";
import { radiusOf, type Spot, spotOf, tileAt } from "../../town/spiral";
import { CHUNK_TILES, Chunk } from "./Chunk";
import { Country } from "./country";
import { ALREADY_RISEN, RISE_SECONDS, riseClock } from "./rising";
import type { Site } from "./Site";
import { worksOn } from "./works";

/** 9 chunks of 9 tiles: the 81 by 81 window. */
const WINDOW_CHUNKS = 9;
const HALF_WINDOW = (WINDOW_CHUNKS - 1) / 2;
const HALF_CHUNK = (CHUNK_TILES - 1) / 2;
/** How long a wave of rising lots takes to cross the town. */
const WAVE_SECONDS = 1.6;

const chunkOf = ({ x, z }: Spot): Spot => ({
  x: Math.round(x / CHUNK_TILES) || 0,
  z: Math.round(z / CHUNK_TILES) || 0,
});
const keyOf = ({ x, z }: Spot) => `${x} ${z}`;

interface Built {
  chunk: Chunk;
  /** The town as it was when the chunk was built. */
  tiles: number;
  isBuildingSite: boolean;
  isStale: boolean;
}

/** The window of chunks round the camera. It costs the same wherever it is, in any size of town. */
export class Ground {
  readonly group = new Group();
  buildMilliseconds = 0;
  isComplete = false;
  private readonly built = new Map<string, Built>();
  private country: Country;
  private middle = "";
  private risenAt = 0;

  constructor(
    private readonly site: Site,
    private readonly materials: { material: Material; depthMaterial: Material },
  ) {
    this.country = new Country(site);
  }

  get chunks(): Chunk[] {
    return [...this.built.values()].map(({ chunk }) => chunk);
  }

  get isRising(): boolean {
    return riseClock.value < this.risenAt;
  }

  heightOf(lot: Lot): number {
    const key = keyOf(chunkOf(spotOf(lot.tile)));
    return this.built.get(key)?.chunk.heights.get(lot.tile) ?? 0;
  }

  /** Call after the site has grown or opened. */
  refresh(): void {
    const { site } = this;
    this.country = new Country(site);
    for (const built of this.built.values()) {
      const spots = spotsOf({ ...built.chunk.corner, size: CHUNK_TILES });
      const outside = spots.map(tileAt).filter((tile) => tile >= built.tiles);
      const countryMoved = outside.length > 0 && radiusOf(built.tiles) !== radiusOf(site.tiles);
      const opened = built.isBuildingSite !== site.isBuildingSite && outside.length < spots.length;
      built.isStale ||= opened || countryMoved || outside.some((tile) => tile < site.tiles);
    }
    this.isComplete = false;
  }

  rebuildAt(tile: number): void {
    const built = this.built.get(keyOf(chunkOf(spotOf(tile))));
    if (built) built.isStale = true;
    this.isComplete = false;
  }

  /** Builds the nearest missing chunks for about `milliseconds`, and says whether it built any. */
  follow(focus: Spot, milliseconds: number, animate: boolean): boolean {
    const middle = chunkOf(focus);
    if (this.isComplete && keyOf(middle) === this.middle) return false;
    const isFirst = this.middle === "";
    this.middle = keyOf(middle);
    const away = ({ x, z }: Spot) => Math.hypot(x - middle.x, z - middle.z);
    const corner = { x: middle.x - HALF_WINDOW, z: middle.z - HALF_WINDOW };
    const wanted = spotsOf({ ...corner, size: WINDOW_CHUNKS }).sort((a, b) => away(a) - away(b));
    this.keepOnly(new Set(wanted.map(keyOf)));

    const missing = wanted.filter((index) => this.built.get(keyOf(index))?.isStale ?? true);
    const started = performance.now();
    for (const index of missing) {
      this.build(index, animate, isFirst);
      if (performance.now() - started > milliseconds) break;
    }
    this.buildMilliseconds += performance.now() - started;
    this.isComplete = missing.every((index) => this.built.get(keyOf(index))?.isStale === false);
    return missing.length > 0;
  }

  /** Chunks far from the eye lose their small triangles, and those far from the focus their shadows. */
  showDetail(eye: Vector3, focus: Spot, reach: { detail: number; shadows: number }): void {
    for (const { chunk } of this.built.values()) {
      const { x, z } = middleOf({ ...chunk.corner, size: CHUNK_TILES });
      chunk.isNear = eye.distanceTo({ x, y: 0, z }) < reach.detail;
      chunk.mesh.castShadow = Math.hypot(x - focus.x, z - focus.z) < reach.shadows + HALF_CHUNK;
    }
  }

  dispose(): void {
    this.keepOnly(new Set());
  }

  private keepOnly(keys: Set<string>): void {
    for (const [key, { chunk }] of this.built) {
      if (keys.has(key)) continue;
      chunk.dispose();
      this.built.delete(key);
    }
  }

  private build(index: Spot, animate: boolean, isFirst: boolean): void {
    const { site, country } = this;
    const before = this.built.get(keyOf(index));
    const isNew = (lot: Lot) => {
      if (!before) return isFirst;
      const wasWorks = before.isBuildingSite && !site.isBuildingSite && worksOn(site.round, lot);
      return lot.tile >= before.tiles || Boolean(wasWorks && lot.links.length === 0);
    };
    const risesAt = (lot: Lot) => {
      if (!animate || !isNew(lot)) return ALREADY_RISEN;
      this.risenAt = riseClock.value + WAVE_SECONDS + RISE_SECONDS;
      const firstNew = before && lot.tile >= before.tiles ? before.tiles : 0;
      const share = (lot.tile - firstNew) / (site.tiles - firstNew);
      return riseClock.value + WAVE_SECONDS * Math.sqrt(share);
    };
    const corner = { x: index.x * CHUNK_TILES - HALF_CHUNK, z: index.z * CHUNK_TILES - HALF_CHUNK };
    const chunk = new Chunk(corner, { site, country, risesAt, ...this.materials });
    before?.chunk.dispose();
    this.group.add(chunk.mesh);
    const { tiles, isBuildingSite } = site;
    this.built.set(keyOf(index), { chunk, tiles, isBuildingSite, isStale: false });
  }
}
