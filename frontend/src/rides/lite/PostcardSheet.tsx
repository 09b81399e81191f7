import { Building2 } from "lucide-preact";
import type { VNode } from "preact";
import { Button, closeSheet, Sheet, Stack, town } from "../../shell";
import { RIDES, type Ride } from "../catalog";
import { continueInCity } from "../riding";
import { Scene } from "./Scene";

/** A ride, for a player who has no 3D city. */
export default function PostcardSheet({ ride }: { ride: Ride }): VNode {
  return (
    <Sheet title={RIDES[ride].label}>
      <Stack>
        <Scene ride={ride} isMoving />
        <p>Greetings from {town.value?.name}! This ride counts for your streak and your quests.</p>
        <Button icon={Building2} onClick={() => continueInCity(ride)}>
          See it in 3D, on the same ticket
        </Button>
        <Button variant="secondary" onClick={() => closeSheet()}>
          Get off
        </Button>
      </Stack>
    </Sheet>
  );
}
