import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import css from "../parts/Street.module.css";
import { sitting } from "./figure";
import type { Person } from "./picture";
import { Pixels } from "./pixels";

const SIDE = 18;

export function Portrait({ person }: { person: Person }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const context = canvas.current?.getContext("2d") as CanvasRenderingContext2D;
    const pixels = new Pixels(context, Math.random, false);
    for (const [band, color] of ["#9a7fb3", "#d597a8", "#f5b99a", "#6b5d78"].entries()) {
      pixels.box(0, band * 5, SIDE, 5, color);
    }
    sitting(pixels, 2, 3, person);
  }, [JSON.stringify(person)]);

  return <canvas ref={canvas} class={css.portrait} width={SIDE} height={SIDE} />;
}
