import type { VNode } from "preact";
import css from "./Commentary.module.css";
import type { Match, Play } from "./types";

const LATEST_LINES = 3;
const KEY_MOMENTS = 3;
const KEY_KINDS = new Set(["goal", "dunk", "knockdown", "takedown", "throw"]);

/** The latest lines, then the last few big moments for whoever came in late. */
export function Commentary({ match, plays }: { match: Match; plays: Play[] }): VNode {
  const earlier = plays.slice(0, -LATEST_LINES).filter((play) => KEY_KINDS.has(play.kind));
  const shown = [...earlier.slice(-KEY_MOMENTS), ...plays.slice(-LATEST_LINES)].reverse();
  return (
    <ol class={css.lines} aria-label="Commentary">
      {shown.map((play) => (
        <li
          key={play.at}
          data-big={KEY_KINDS.has(play.kind)}
          style={{ borderColor: match[play.side].colour }}
        >
          {play.text} <small>{play.clock}</small>
        </li>
      ))}
    </ol>
  );
}
