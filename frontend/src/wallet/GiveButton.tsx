import { Gift } from "lucide-preact";
import type { VNode } from "preact";
import { Button, myId, openSheet, requireSignIn, type Slots } from "../shell";

export default function GiveButton({ id, name }: Slots["player"]): VNode | null {
  async function give(): Promise<void> {
    if (await requireSignIn()) openSheet("gift", { to: id, name });
  }

  if (id === myId.value) return null;
  return (
    <Button variant="secondary" icon={Gift} onClick={give}>
      Give mint
    </Button>
  );
}
