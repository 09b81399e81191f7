import { DoorOpen } from "lucide-preact";
import { Button, Loaded, type Slots, town, useAction } from "../shell";
import { priceOf, useAdmission } from "./admission";
import { goTo } from "./here";

export default function GoIn({ tile, kind }: Slots["place"]) {
  const admission = useAdmission();
  const { run, busy } = useAction(() => goTo(tile));
  const isOpen = town.value?.phase === "hunt";
  return (
    <Loaded load={admission}>
      {(terms) => {
        const price = priceOf(terms, tile, kind);
        return (
          price && (
            <Button wide icon={DoorOpen} busy={busy} disabled={!isOpen} onClick={() => run()}>
              {isOpen ? `Go in · ${price}` : "Opens with the hunt"}
            </Button>
          )
        );
      }}
    </Loaded>
  );
}
