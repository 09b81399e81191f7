import type { VNode } from "preact";
import { clamp } from "../engine/exact";
import { MEDALS } from "../hub/catalog";
import { MedalMark } from "../hub/MedalMark";
import css from "./MedalTrack.module.css";

interface MedalTrackProps {
  score: number;
  medals: readonly number[];
  /** Write each medal's score beside it. */
  labelled?: boolean;
}

/** How far a score has come: a stretch of track leads to each medal. */
export function MedalTrack({ score, medals, labelled }: MedalTrackProps): VNode {
  return (
    <ul class={css.track} aria-label="Medals">
      {medals.map((needed, index) => {
        const from = medals[index - 1] ?? 0;
        return (
          <li key={needed} data-won={score >= needed}>
            <i style={{ "--filled": clamp((score - from) / (needed - from), 0, 1) }} />
            <MedalMark medal={MEDALS[index]} size={labelled ? 28 : 20} />
            {labelled && needed.toLocaleString()}
          </li>
        );
      })}
    </ul>
  );
}
