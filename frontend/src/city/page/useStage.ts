import { effect, untracked } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { route, toast, town } from "../../shell";
import { fallBackToLite } from "../preferences";
import { Stage } from "../stage/Stage";
import { showingOf } from "./showing";

const NO_WEBGL = "This browser can't draw the 3D city, so here is Lite: the same game on a map.";
const CONTEXT_LOST = "Your device stopped drawing the 3D city, so here is Lite: the same game.";
const STRUGGLING = "Running slowly? Lite, in the bar below, is the same game without the 3D.";

/** Runs the stage on a canvas while the page is mounted, or leaves for Lite if it cannot. */
export function useStage(
  canvasRef: RefObject<HTMLCanvasElement | null>,
  pinsRef: RefObject<HTMLElement | null>,
): Stage | null {
  const [stage, setStage] = useState<Stage | null>(null);

  useEffect(() => {
    const [canvas, pins] = [canvasRef.current, pinsRef.current];
    const context = canvas?.getContext("webgl2", { antialias: true, alpha: false });
    if (!canvas || !pins || !context) return fallBackToLite(NO_WEBGL);

    const started = new Stage(canvas, context, pins);
    const onLost = () => fallBackToLite(CONTEXT_LOST);
    canvas.addEventListener("webglcontextlost", onLost);
    const stopFollowing = effect(() => {
      const showing = showingOf(town.value, route.value.searchParams);
      if (showing) untracked(() => started.show(showing));
    });
    const stopListening = started.quality.isStruggling.subscribe((isStruggling) => {
      if (isStruggling) toast(STRUGGLING, "info");
    });
    setStage(started);
    return () => {
      canvas.removeEventListener("webglcontextlost", onLost);
      stopFollowing();
      stopListening();
      started.dispose();
    };
  }, [canvasRef, pinsRef]);

  return stage;
}
