import type { VNode } from "preact";
import { ACHIEVEMENTS } from "../achievements";
import { CITIES, ENDINGS, EVENTS } from "../content";
import { Numbers } from "../parts/Numbers";
import css from "../parts/Street.module.css";
import { RELEASE } from "../release";
import { TODAYS_VERSION } from "../rulebook/shelf";
import { read, say } from "../words";

/** Today's version. What it holds is counted from the content, so it cannot go stale. */
export function VersionBar(): VNode {
  const [cities, endings] = [Object.values(CITIES), Object.values(ENDINGS)];
  return (
    <details class={css.versionBar}>
      <summary>
        <b>v{RELEASE.version}</b> {read(RELEASE, "headline")}
      </summary>
      <Numbers
        numbers={[
          ["holds.cities", cities.length],
          ["holds.spots", cities.flatMap(({ spots }) => spots).length],
          ["holds.events", Object.keys(EVENTS).length],
          ["holds.endings", endings.length],
          ["holds.waysOut", endings.filter(({ death }) => !death).length],
          ["achievements", ACHIEVEMENTS.length],
        ]}
      />
      <small class="muted">{say("rulesKept", { rules: TODAYS_VERSION.slice(0, 7) })}</small>
    </details>
  );
}
