import type { VNode } from "preact";
import { Badge } from "./Badge";
import { circle } from "./circle";

export default function RequestsBadge(): VNode {
  return <Badge corner count={circle.value?.asked_by.length ?? 0} label="friend requests" />;
}
