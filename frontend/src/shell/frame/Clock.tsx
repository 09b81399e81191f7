import { Pause, Timer } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Schemas } from "../api/client";
import { sound } from "../effects/sound";
import { formatCountdown } from "../format";
import { now } from "../live/clock";
import { site } from "../live/site";
import { cx } from "../ui/classes";
import { countdown } from "./countdown";
import css from "./Hud.module.css";

function RunningClock({ town }: { town: Schemas["Town"] }): VNode {
  const { secondsLeft, beeping, red } = countdown(town, now.value);

  useEffect(() => {
    if (beeping) sound.play("beep");
  }, [beeping, secondsLeft]);

  return (
    <p
      class={cx(css.gauge, red && css.red, beeping && css.beeping)}
      role="timer"
      aria-label="Game clock"
    >
      <Timer size={18} strokeWidth={2.5} />
      <b>{formatCountdown(secondsLeft)}</b>{" "}
      <small>{town.phase === "join" ? "to the hunt" : "left"}</small>
    </p>
  );
}

export function Clock({ town }: { town: Schemas["Town"] }): VNode {
  // The demo holds its clock in the join window, until the player stakes or skips ahead.
  if (!site.value?.demo || town.phase !== "join") return <RunningClock town={town} />;
  return (
    <p class={css.gauge}>
      <Pause size={18} strokeWidth={2.5} />
      <small>The demo waits for you</small>
    </p>
  );
}
