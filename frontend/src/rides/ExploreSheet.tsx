import { Lock, MapPin, MessageCircle, Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { avatarOf } from "../avatar/known";
import { activeCity } from "../city/active";
import {
  api,
  Chip,
  Empty,
  formatCountdown,
  formatMint,
  ListRow,
  Loaded,
  myId,
  now,
  openSheet,
  Sheet,
  Stack,
  town,
  useAction,
  useLoad,
} from "../shell";
import { RIDES, type Ride } from "./catalog";
import css from "./Explore.module.css";
import { Scene } from "./lite/Scene";
import { board } from "./riding";

export default function ExploreSheet(): VNode {
  const current = town.value;
  return (
    <Sheet title="Explore">
      {current?.phase === "join" ? (
        <Empty icon={Lock} title="Still a building site">
          Explore opens with the hunt, in {formatCountdown(current.hunt_at - now.value)}.
        </Empty>
      ) : (
        <Stack>
          <Rides />
          <div>
            <ListRow leading={<Trophy />} title="Sport" onClick={() => openSheet("sport")} />
            <ListRow
              leading={<MessageCircle />}
              title="Private messages"
              onClick={() => openSheet("chats")}
            />
            <ListRow leading={<MapPin />} title="Places" onClick={() => openSheet("directory")} />
          </div>
        </Stack>
      )}
    </Sheet>
  );
}

function Rides(): VNode {
  const boarding = useAction(board);
  // Asked for now, so that the vehicle can be built with its rider aboard.
  useEffect(() => void (activeCity.peek() && avatarOf(myId.peek() ?? "")), []);
  const prices = useLoad(async () => {
    const [fares, passport] = await Promise.all([
      api.getPublic("/api/public/fares"),
      myId.value ? api.get("/api/passport") : null,
    ]);
    return { fares: fares.by_ride, hasPass: Boolean(passport?.ride_passes) };
  }, [myId.value]);

  async function choose(ride: Ride): Promise<void> {
    await boarding.run(ride);
    // In Lite this sheet stays under the postcard, and the ride may have used the last pass.
    if (prices.data?.hasPass) prices.reload();
  }

  return (
    <Loaded load={prices}>
      {({ fares, hasPass }) => (
        <div class={css.rides} aria-busy={boarding.busy}>
          {(Object.keys(RIDES) as Ride[]).map((ride) => (
            <button key={ride} type="button" class={css.ride} onClick={() => choose(ride)}>
              <Scene ride={ride} />
              <b>{RIDES[ride].label}</b>
              <small>{RIDES[ride].blurb}</small>
              <Fare amount={fares[ride]} hasPass={hasPass} />
            </button>
          ))}
        </div>
      )}
    </Loaded>
  );
}

function Fare({ amount, hasPass }: { amount: number; hasPass: boolean }): VNode {
  if (amount === 0) return <Chip>Free</Chip>;
  return <Chip tone="money">{hasPass ? "Free pass" : formatMint(amount)}</Chip>;
}
