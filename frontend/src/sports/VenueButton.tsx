import { Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { Button, openSheet, type Slots } from "../shell";
import type { SportId } from "./types";

const FIRST_ON_THE_BILL: Partial<Record<string, SportId>> = {
  stadium: "football",
  arena: "basketball",
};

export default function VenueButton({ kind }: Slots["place"]): VNode | null {
  const sport = FIRST_ON_THE_BILL[kind];
  if (!sport) return null;
  return (
    <Button icon={Trophy} onClick={() => openSheet("sport", { sport })}>
      See what's on
    </Button>
  );
}
