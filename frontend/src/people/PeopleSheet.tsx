import type { VNode } from "preact";
import { Sheet } from "../shell";
import { People } from "./People";

export default function PeopleSheet(): VNode {
  return (
    <Sheet title="People">
      <People />
    </Sheet>
  );
}
