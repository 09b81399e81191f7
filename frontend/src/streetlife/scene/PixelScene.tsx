import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { isStill } from "../device/settings";
import css from "../parts/Street.module.css";
import { paintScene } from "./paint";
import type { Picture } from "./picture";
import { SCENE_HEIGHT, SCENE_WIDTH } from "./pixels";

const FRAME_MS = 200;

export function PixelScene({ picture, label }: { picture: Picture; label: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = useRef(0);
  const still = isStill();

  useEffect(() => {
    const context = canvas.current?.getContext("2d") as CanvasRenderingContext2D;
    paintScene(context, picture, frame.current);
    if (still) return;
    const timer = setInterval(() => paintScene(context, picture, ++frame.current), FRAME_MS);
    return () => clearInterval(timer);
  }, [JSON.stringify(picture), still]);

  return (
    <div role="img" aria-label={label}>
      <canvas ref={canvas} class={css.scene} width={SCENE_WIDTH} height={SCENE_HEIGHT} />
    </div>
  );
}
