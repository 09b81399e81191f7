import { History, Telescope } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { Card, Empty, formatTime, ListRow, Loaded, Stack, town } from "../shell";
import { EventCard } from "./EventCard";
import { events, eventsError, liveEvent, refreshEvents, type WorldEvent } from "./live";

const GRAB_POLL_MS = 4000;

export default function HuntEvents() {
  const live = liveEvent.value;
  const isUpForGrabs = Boolean(live?.grab?.left);

  useEffect(() => {
    void refreshEvents();
    if (!isUpForGrabs) return;
    const timer = setInterval(() => document.hidden || refreshEvents(), GRAB_POLL_MS);
    return () => clearInterval(timer);
  }, [isUpForGrabs]);

  const load = {
    data: events.value ?? undefined,
    error: events.value ? null : eventsError.value,
    loading: !events.value && !eventsError.value,
    reload: refreshEvents,
  };
  return (
    <Loaded load={load}>
      {(begun) => (
        <Stack>
          {live ? <EventCard event={live} /> : <Lull />}
          <Earlier over={begun.filter((event) => event.id !== live?.id)} />
        </Stack>
      )}
    </Loaded>
  );
}

function Lull() {
  return (
    <Card>
      <Empty icon={Telescope} title={`All calm in ${town.value?.name ?? "town"}`}>
        Every hunt has a few surprises, some with mint to grab. Nobody knows when.
      </Empty>
    </Card>
  );
}

function Earlier({ over }: { over: WorldEvent[] }) {
  if (over.length === 0) return null;
  return (
    <Card title="Earlier this hour" icon={History}>
      {over.map((event) => (
        <ListRow
          key={event.id}
          title={event.name}
          detail={event.place}
          trailing={<span class="muted">{formatTime(event.starts_at)}</span>}
        />
      ))}
    </Card>
  );
}
