import type { VNode } from "preact";
import { Directory } from "../../places/Directory";
import { openSheet, Sheet } from "../../shell";

/** The way to a building's card by keyboard or by name. It needs no sign-in, and costs nothing. */
export default function PlacesSheet(): VNode {
  return (
    <Sheet title="Places">
      <Directory onPick={(tile) => openSheet("place", { tile })} />
    </Sheet>
  );
}
