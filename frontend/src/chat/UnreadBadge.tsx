import type { VNode } from "preact";
import { Badge } from "../people/Badge";
import { cityUnread, personalUnread } from "./unread";

/** Messages for the player outrank the City room's, which would otherwise drown them. */
export default function UnreadBadge(): VNode {
  const personal = personalUnread.value;
  return (
    <Badge corner count={personal || cityUnread.value} quiet={personal === 0} label="unread" />
  );
}
