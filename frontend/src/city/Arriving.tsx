import { Map as MapIcon } from "lucide-preact";
import type { VNode } from "preact";
import { Button, Mascot, Spinner } from "../shell";
import css from "./Arriving.module.css";
import { prefersLite } from "./preferences";

/** Loads the page afresh: nothing else stops the city's download from holding up Lite's. */
function skip(): void {
  prefersLite.value = true;
  location.replace(`/lite${location.search}`);
}

/** Shown while the 3D city downloads. The way to Lite appears if that is taking a while. */
export function Arriving(): VNode {
  return (
    <main class={css.arriving}>
      <Mascot size={96} />
      <h1>Newtown</h1>
      <p>A new town every hour. Haunt it as a ghost, or hunt the ghosts in quick duels.</p>
      <Spinner />
      <div class={css.offer}>
        <Button icon={MapIcon} onClick={skip}>
          Skip the 3D city
        </Button>
        <p>Slow connection? Lite is the same game on a flat map.</p>
      </div>
    </main>
  );
}
