import type { VNode } from "preact";
import { Sheet } from "../shell";
import { Gifts } from "./Gifts";

export default function GiftsSheet(): VNode {
  return (
    <Sheet title="My gifts">
      <Gifts />
    </Sheet>
  );
}
