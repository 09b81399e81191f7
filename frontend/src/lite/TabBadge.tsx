import type { VNode } from "preact";
import { Boundary, Lazy } from "../shell";
import type { LiteTab } from "../shell/extend";

/** A tab works without its count, so one that fails to load shows nothing. */
export function TabBadge({ tab }: { tab: LiteTab }): VNode | null {
  if (!tab.badge) return null;
  return (
    <Boundary fallback={<span />}>
      <Lazy load={tab.badge} props={{}} />
    </Boundary>
  );
}
