import { AlarmClock, AlarmClockOff } from "lucide-preact";
import {
  api,
  applyMe,
  Button,
  formatMint,
  formatTime,
  play,
  requireSignIn,
  useAction,
} from "../../shell";
import type { Town } from "../types";

export function NextHour({ town }: { town: Town }) {
  const queued = play.value?.queued_round === town.round + 1;
  const toggle = useAction(async () => {
    if (!(await requireSignIn())) return;
    applyMe(await api.put("/api/ghosts/next", { body: { wanted: !queued } }));
  });
  return (
    <>
      {queued && (
        <p class="muted">
          Have this page open at {formatTime(town.ends_at)} and {formatMint(town.rules.stake)} is
          staked for you. If you are away, nothing is taken.
        </p>
      )}
      <Button
        variant="secondary"
        size="small"
        wide
        icon={queued ? AlarmClockOff : AlarmClock}
        busy={toggle.busy}
        onClick={() => toggle.run()}
      >
        {queued ? "Cancel next hour" : "Ghost me next hour"}
      </Button>
    </>
  );
}
