import { Check, UserPlus } from "lucide-preact";
import type { VNode } from "preact";
import { Chip, myId } from "../shell";
import { ActionButton } from "./ActionButton";
import { befriend, tieTo } from "./circle";

/** For lists: the next step towards being friends, or where that stands. */
export function FriendButton({ id, name }: { id: string; name: string }): VNode | null {
  const tie = tieTo(id);
  if (id === myId.value) return null;
  if (tie === "blocked") return <Chip tone="danger">Blocked</Chip>;
  if (tie === "asked") return <Chip>Asked</Chip>;
  if (tie === "friend") {
    return (
      <Chip tone="brand" icon={Check}>
        Friend
      </Chip>
    );
  }
  const verb = tie === "asked_by" ? "Accept" : "Add";
  return (
    <ActionButton icon={UserPlus} aria-label={`${verb} ${name}`} act={() => befriend(id)}>
      {verb}
    </ActionButton>
  );
}
