import {
  AdditiveBlending,
  DataTexture,
  LinearFilter,
  MeshBasicMaterial,
  PlaneGeometry,
} from "three";

const PIXELS = 32;

/** Adds light to what is behind it, by `brightness` (0 to 1) at each point (0 to 1) of a face. */
export function glowMaterial(brightness: (u: number, v: number) => number): MeshBasicMaterial {
  const pixels = new Uint8Array(PIXELS * PIXELS * 4).fill(255);
  for (let pixel = 0; pixel < PIXELS * PIXELS; pixel += 1) {
    const [u, v] = [(pixel % PIXELS) / (PIXELS - 1), Math.floor(pixel / PIXELS) / (PIXELS - 1)];
    pixels[pixel * 4 + 3] = 255 * brightness(u, v);
  }
  const map = new DataTexture(pixels, PIXELS, PIXELS);
  map.magFilter = map.minFilter = LinearFilter;
  map.needsUpdate = true;
  return new MeshBasicMaterial({
    map,
    blending: AdditiveBlending,
    transparent: true,
    depthWrite: false,
    fog: false,
  });
}

export function fadingOutwards(u: number, v: number): number {
  return Math.max(0, 1 - 2 * Math.hypot(u - 0.5, v - 0.5)) ** 1.6;
}

export function groundSquare(width: number): PlaneGeometry {
  return new PlaneGeometry(width, width).rotateX(-Math.PI / 2).translate(0, 0.04, 0);
}
