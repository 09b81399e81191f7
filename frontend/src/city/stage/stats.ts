import type { LiveCity } from "./LiveCity";
import type { Stage } from "./Stage";

/** The last frame's figures, shadows included, for `/?stats=1`. */
interface CityStats {
  drawCalls: number;
  triangles: number;
  frames: number;
  geometries: number;
  textures: number;
  round: number;
  quality: number;
  /** The whole window of tiles is built. */
  complete: boolean;
  buildMilliseconds: number;
  groundBytes: number;
  /** Since the page began to load. */
  firstFrameMilliseconds: number;
}

declare global {
  interface Window {
    cityStats?: CityStats;
  }
}

export function publishStats({ renderer, quality }: Stage, { ground, round }: LiveCity): void {
  const { render, memory } = renderer.info;
  const before = window.cityStats;
  window.cityStats = {
    drawCalls: render.calls,
    triangles: render.triangles,
    frames: (before?.frames ?? 0) + 1,
    geometries: memory.geometries,
    textures: memory.textures,
    round,
    quality: quality.index,
    complete: ground.isComplete,
    buildMilliseconds: ground.buildMilliseconds,
    groundBytes: ground.chunks.reduce((sum, chunk) => sum + chunk.bytes, 0),
    firstFrameMilliseconds: before?.firstFrameMilliseconds ?? performance.now(),
  };
}
