import { Check, Coins, Eye, MapPin } from "lucide-preact";
import {
  api,
  Button,
  Card,
  Chip,
  confetti,
  formatCountdown,
  formatMint,
  Mint,
  me,
  myId,
  now,
  Row,
  refreshMe,
  requireSignIn,
  Stack,
  sound,
  useAction,
} from "../shell";
import css from "./EventCard.module.css";
import { applyEvent, refreshEvents, type WorldEvent } from "./live";
import { ScenePicture } from "./ScenePicture";

export function EventCard({ event }: { event: WorldEvent }) {
  return (
    <Card class={css.card}>
      <ScenePicture event={event} />
      <Stack gap={2} class={css.story}>
        <Row spread>
          <h2>{event.name}</h2>
          <Chip tone="danger">Live {formatCountdown(event.ends_at - now.value)}</Chip>
        </Row>
        {event.grab && <Grab event={event} grab={event.grab} />}
        <p>{event.text}</p>
        <p class={css.where}>
          <MapPin size={16} /> {event.address}
        </p>
        <Watch event={event} />
      </Stack>
    </Card>
  );
}

function Grab({ event, grab }: { event: WorldEvent; grab: NonNullable<WorldEvent["grab"]> }) {
  const { run, busy } = useAction(async () => {
    if (!(await requireSignIn())) return;
    const params = { path: { id: event.id } };
    applyEvent(
      await api.post("/api/events/{id}/grab", { params, body: {} }).finally(refreshEvents),
    );
    sound.play("win");
    confetti();
    await refreshMe();
  });
  const isMine = grab.takers.some((taker) => taker.id === myId.value);
  const takers = grab.takers.map((taker) => taker.name).join(", ");
  return (
    <>
      {isMine && (
        <p class={css.won} role="status">
          You grabbed <Mint amount={grab.amount} from={0} />
        </p>
      )}
      {!isMine && grab.left > 0 && (
        <Button variant="money" size="large" wide icon={Coins} busy={busy} onClick={() => run()}>
          {grab.action}: {formatMint(grab.amount)}
        </Button>
      )}
      <p class={css.where}>
        {grab.left ? `${grab.left} left. First come, first served.` : "All gone."}
        {takers && ` Grabbed by ${takers}.`}
      </p>
    </>
  );
}

function Watch({ event }: { event: WorldEvent }) {
  const { run, busy } = useAction(async () => {
    if (!(await requireSignIn())) return;
    await api.post("/api/events/{id}/watch", { params: { path: { id: event.id } }, body: {} });
    sound.play("point");
    await refreshMe();
  });
  if (me.value?.pursuits.watched_event === event.id) {
    return (
      <p class={css.where}>
        <Check size={16} /> You were there.
      </p>
    );
  }
  return (
    <Button
      variant={event.grab?.left ? "secondary" : "primary"}
      wide
      icon={Eye}
      busy={busy}
      onClick={() => run()}
    >
      Join the crowd
    </Button>
  );
}
