import { MessageCircle, Users } from "lucide-preact";
import type { VNode } from "preact";
import { placeUnread } from "../chat/unread";
import { Button, Card, myId, openSheet } from "../shell";
import { Badge } from "./Badge";
import { FriendButton } from "./FriendButton";
import { PersonRow } from "./PersonRow";
import { room } from "./room";

export default function PeopleHere(): VNode | null {
  if (!room.value) return null;
  const others = room.value.people.filter((person) => person.id !== myId.value);
  const chat = (
    <Button
      variant="secondary"
      size="small"
      icon={MessageCircle}
      onClick={() => openSheet("chats", { to: "place" })}
    >
      Chat
      <Badge count={placeUnread.value} label="unread" />
    </Button>
  );
  return (
    <Card title="People here" icon={Users} action={chat}>
      {others.length === 0 && <p class="muted">You are the only player here for now.</p>}
      {others.map((person) => (
        <PersonRow key={person.id} person={person}>
          <FriendButton id={person.id} name={person.name} />
        </PersonRow>
      ))}
    </Card>
  );
}
