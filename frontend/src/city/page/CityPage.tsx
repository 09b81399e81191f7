import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Card, Failed, refreshTown, Spinner, town } from "../../shell";
import { GameFrame } from "../../shell/frame/GameFrame";
import { townError } from "../../shell/live/town";
import { activeCity } from "../active";
import css from "./CityPage.module.css";
import { Controls, ZOOM_STEP } from "./Controls";
import { Dock } from "./Dock";
import { useStage } from "./useStage";

const ZOOM_KEYS: Record<string, number> = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };

export default function CityPage(): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pins = useRef<HTMLDivElement>(null);
  const stage = useStage(canvas, pins);

  function zoomByKey({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (key in ZOOM_KEYS && !ctrlKey && !metaKey) stage?.rig.zoom(ZOOM_KEYS[key]);
  }

  return (
    <GameFrame floating>
      <main class={css.page}>
        <section class={css.city} aria-label={`Map of ${town.value?.name ?? "the town"}`}>
          <canvas
            ref={canvas}
            tabIndex={0}
            aria-label="The 3D city. Arrows move, Shift and arrows turn, plus and minus zoom."
            onKeyDown={zoomByKey}
          />
          <div ref={pins} class={css.pins} />
        </section>
        {!activeCity.value && <Waiting />}
        {stage && !stage.isLent.value && (
          <>
            <Controls rig={stage.rig} />
            <Dock stage={stage} />
          </>
        )}
      </main>
    </GameFrame>
  );
}

function Waiting(): VNode {
  const error = townError.value;
  return (
    <div class={css.waiting}>
      {error ? (
        <Card>
          <Failed error={error} onRetry={refreshTown} />
        </Card>
      ) : (
        <Spinner />
      )}
    </div>
  );
}
