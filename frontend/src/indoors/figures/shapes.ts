import { Color } from "three";
import type { Kit, Paint, Point } from "../../city/kit/Kit";
import { lathe, oval, type Pair } from "../../city/kit/shapes";

/** A level slice through a body: its height, then half its width and half its depth. */
export type Slice = readonly [y: number, across: number, deep?: number];

export const hex = (css: string): number => new Color(css).getHex();

/** Skin through slices, from the bottom up. */
export function tube(kit: Kit, x: number, slices: readonly Slice[], paint: Paint, sides = 8): void {
  const outlines = slices.map(([y, across, deep = across]) => oval([x, y, 0], across, deep, sides));
  kit.loft(outlines, paint, paint);
}

/** A ball, or with `share` below 1, that much of it from the top. */
export function ball(kit: Kit, at: Point, [radius, rise]: Pair, paint: Paint, share = 1): void {
  const rings = radius > 0.12 ? 7 : 4;
  const profile = Array.from({ length: rings + 1 }, (_, ring): Pair => {
    const angle = Math.PI * share * (1 - ring / rings);
    return [radius * Math.sin(angle), rise * Math.cos(angle)];
  });
  lathe(kit, at, profile, rings * 2 - 2, paint);
}
