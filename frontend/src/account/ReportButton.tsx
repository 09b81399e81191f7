import { Flag } from "lucide-preact";
import type { VNode } from "preact";
import { Button, myId, openSheet, type Slots } from "../shell";

export default function ReportButton({ id }: Slots["player"]): VNode | null {
  if (id === myId.value) return null;
  return (
    <Button variant="quiet" icon={Flag} onClick={() => openSheet("report", { kind: "player", id })}>
      Report
    </Button>
  );
}
