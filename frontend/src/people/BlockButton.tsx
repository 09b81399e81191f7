import { Ban } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { refreshPrivateChats } from "../chat/unread";
import { Button, Card, myId, Row, type Slots } from "../shell";
import { ActionButton } from "./ActionButton";
import { block, isBlocked, unblock } from "./circle";

export default function BlockButton({ id, name }: Slots["player"]): VNode | null {
  const [isAsking, setAsking] = useState(false);

  async function confirm(): Promise<void> {
    await block(id);
    setAsking(false);
    await refreshPrivateChats();
  }

  if (!myId.value || id === myId.value) return null;
  if (isBlocked(id)) {
    return <ActionButton act={() => unblock(id).then(refreshPrivateChats)}>Unblock</ActionButton>;
  }
  if (!isAsking) {
    return (
      <Button variant="quiet" icon={Ban} onClick={() => setAsking(true)}>
        Block
      </Button>
    );
  }
  return (
    <Card>
      <p>
        This ends any friendship. Neither of you can send the other messages, hugs, mint or
        requests. {name} is not told.
      </p>
      <Row>
        <ActionButton variant="danger" act={confirm}>
          Yes, block
        </ActionButton>
        <Button variant="quiet" size="small" onClick={() => setAsking(false)}>
          Cancel
        </Button>
      </Row>
    </Card>
  );
}
