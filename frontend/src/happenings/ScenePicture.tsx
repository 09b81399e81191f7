import { useEffect, useRef } from "preact/hooks";
import { reducedMotion, serverTime } from "../shell";
import css from "./EventCard.module.css";
import { paintScene } from "./flatStage";
import type { WorldEvent } from "./live";
import { SCENES } from "./scenes";

/** The moment that stands for a scene when nothing may move. */
const STILL_SECONDS = 1.9;

export function ScenePicture({ event }: { event: WorldEvent }) {
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    const paint = (seconds: number) => {
      const secondsLeft = event.ends_at - serverTime();
      paintScene(pen, SCENES[event.scene], { seconds, secondsLeft, colour: event.colour });
    };
    if (reducedMotion()) {
      paint(STILL_SECONDS);
      const timer = setInterval(() => paint(STILL_SECONDS), 1000);
      return () => clearInterval(timer);
    }
    let frame = requestAnimationFrame(function animate(milliseconds) {
      paint(milliseconds / 1000);
      frame = requestAnimationFrame(animate);
    });
    return () => cancelAnimationFrame(frame);
  }, [event.id]);

  const label = `${event.name} at ${event.place}`;
  return (
    <canvas
      ref={canvas}
      class={css.picture}
      width={880}
      height={590}
      role="img"
      aria-label={label}
    />
  );
}
