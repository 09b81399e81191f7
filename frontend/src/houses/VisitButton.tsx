import { House } from "lucide-preact";
import type { VNode } from "preact";
import { ActionButton } from "../people/ActionButton";
import { goTo } from "../places/here";
import type { Slots } from "../shell";
import { nameOf, standingHouses } from "./standing";

export default function VisitButton({ id }: Slots["player"]): VNode | null {
  const house = standingHouses().find((each) => each.owner_id === id);
  if (!house) return null;
  return (
    <ActionButton icon={House} act={() => goTo(house.tile)}>
      Visit {nameOf(house)}
    </ActionButton>
  );
}
