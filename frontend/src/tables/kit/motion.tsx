import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { cx, reducedMotion } from "../../shell";
import type { Point } from "./board";
import css from "./Kit.module.css";

interface Wrapping {
  children: ComponentChildren;
}

const place = ({ x, y }: Point): string => `translate(${x}px, ${y}px)`;

/** Glides when x or y changes. If new, it glides in `from` there. */
export function At({ x, y, from, children }: Point & Wrapping & { from?: Point }): VNode {
  // Kept from the first render, or a piece that is already there would arrive again.
  const [origin] = useState(from);
  return (
    <g
      class={cx(css.at, origin && css.arrives)}
      style={{ transform: place({ x, y }), "--from": origin && place(origin) }}
    >
      {children}
    </g>
  );
}

/** Stands at the end of a path, having hopped along it when it was new. */
export function Hops({ path, children }: Wrapping & { path: Point[] }): VNode {
  const piece = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    if (path.length < 2 || reducedMotion()) return;
    const stops = path.map((stop) => ({ transform: place(stop), easing: "ease-in-out" }));
    piece.current?.animate(stops, Math.min(140 + 140 * path.length, 750));
  }, []);
  return (
    <g ref={piece} style={{ transform: place(path[path.length - 1]) }}>
      {children}
    </g>
  );
}

/** An effect that plays once, when what it wraps is new. */
function entrance(look: string) {
  return ({ delayMs = 0, children }: Wrapping & { delayMs?: number }): VNode => (
    <g class={look} style={{ animationDelay: `${reducedMotion() ? 0 : delayMs}ms` }}>
      {children}
    </g>
  );
}

export const Pop = entrance(css.pop);
export const Flip = entrance(css.flip);
export const Tumble = entrance(css.tumble);
/** For a piece that has just been taken. */
export const Vanish = entrance(css.vanish);
