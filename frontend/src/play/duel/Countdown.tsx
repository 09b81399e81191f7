import { cx, now } from "../../shell";
import css from "./Countdown.module.css";

const URGENT_SECONDS = 10;

export const secondsUntil = (deadline: number) => Math.max(0, deadline - now.value);

/** A ring that drains towards a deadline in server time. */
export function Countdown({ until, seconds }: { until: number; seconds: number }) {
  const left = secondsUntil(until);
  return (
    <div
      class={cx(css.countdown, left <= URGENT_SECONDS && css.urgent)}
      role="timer"
      aria-label={`${left} seconds left`}
    >
      <svg viewBox="0 0 64 64" aria-hidden="true">
        <circle cx="32" cy="32" r="28" opacity="0.2" />
        <circle
          cx="32"
          cy="32"
          r="28"
          pathLength={seconds}
          stroke-dasharray={`${left} ${seconds}`}
        />
      </svg>
      {left}
    </div>
  );
}
