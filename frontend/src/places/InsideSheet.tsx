import { DoorOpen, LogOut, MapPin } from "lucide-preact";
import { Button, Empty, openSheet, Sheet, Slot, Stack, useAction } from "../shell";
import { BUILDINGS, type BuildingKind } from "../town/kinds";
import { here, leave } from "./here";
import { KindBadge } from "./KindBadge";
import { GROUPS, lookOf } from "./looks";
import css from "./Places.module.css";

export default function InsideSheet() {
  const place = here.value;
  const leaving = useAction(leave);
  const elsewhere = (
    <Button variant="secondary" icon={MapPin} onClick={() => openSheet("directory")}>
      Places
    </Button>
  );
  if (!place) {
    return (
      <Sheet title="Outside">
        <Empty icon={DoorOpen} title="You are out in the street">
          {elsewhere}
        </Empty>
      </Sheet>
    );
  }

  const { round, tile, name, kind, address } = place;
  return (
    <Sheet title={name} wide>
      <Stack gap={4} key={`${round}/${tile}`}>
        <p class={css.doorway} data-tone={GROUPS[lookOf(kind).group]}>
          <KindBadge kind={kind} size={30} />
          <span>
            <b>{BUILDINGS[kind as BuildingKind]?.label ?? "House"}</b>
            {address}
          </span>
        </p>
        <Slot name="inside" props={{ tile, name, kind }} />
        <div class={css.exits}>
          {elsewhere}
          <Button
            variant="secondary"
            icon={LogOut}
            busy={leaving.busy}
            onClick={() => leaving.run()}
          >
            Go outside
          </Button>
        </div>
      </Stack>
    </Sheet>
  );
}
