import { HandCoins } from "lucide-preact";
import { KindBadge } from "../places/KindBadge";
import {
  api,
  Button,
  Card,
  formatCountdown,
  formatMint,
  ListRow,
  Mint,
  now,
  Progress,
  refreshMe,
  type Schemas,
  Slot,
  sound,
  useAction,
} from "../shell";
import css from "./Jobs.module.css";

type Shift = Schemas["Shift"];

/** Only for show: the server works out what is really paid, in the same way. */
function netFor({ hourly, tax_percent }: Shift, minutes: number): number {
  const gross = Math.floor((hourly * minutes) / 60);
  return gross - Math.floor((gross * tax_percent) / 100);
}

export function ShiftCard({ shift }: { shift: Shift }) {
  const seconds = Math.max(Math.min(now.value, shift.ends_at) - shift.started_at, 0);
  const owed = Math.max(
    netFor(shift, Math.floor(seconds / 60)) - netFor(shift, shift.paid_minutes),
    0,
  );
  const collecting = useAction(async () => {
    await api.post("/api/job/pay", { body: {} });
    sound.play("coin");
    await refreshMe();
  });
  const resigning = useAction(async () => {
    await api.delete("/api/job");
    await refreshMe();
  });

  return (
    <Card tone="money">
      <ListRow
        leading={<KindBadge kind={shift.place.kind} />}
        title={shift.title}
        detail={`${shift.place.name} · ${formatMint(shift.hourly)}/h`}
      />
      <p class={css.owed}>
        <Mint amount={owed} />
        <small>waiting for you</small>
      </p>
      <Progress label="Towards the next minute's pay" tone="money" value={seconds % 60} max={60} />
      <Button
        variant="money"
        icon={HandCoins}
        disabled={!owed}
        busy={collecting.busy}
        onClick={() => collecting.run()}
      >
        {owed ? "Collect my pay" : `More pay in ${formatCountdown(60 - (seconds % 60))}`}
      </Button>
      <Slot name="shift" props={{ skill: shift.skill }} />
      <small class="muted">
        Your shift ends in {formatCountdown(shift.ends_at - now.value)}. Whatever you leave here is
        paid then.
      </small>
      <Button variant="quiet" size="small" busy={resigning.busy} onClick={() => resigning.run()}>
        Leave this job
      </Button>
    </Card>
  );
}
