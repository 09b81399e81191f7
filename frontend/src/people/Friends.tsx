import { MessageCircle, UserPlus, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { goTo, here } from "../places/here";
import {
  Button,
  Empty,
  Field,
  IconButton,
  myId,
  openSheet,
  requireSignIn,
  type Schemas,
  Spinner,
  toast,
  useAction,
} from "../shell";
import { ActionButton } from "./ActionButton";
import { befriendByName, circle, hideWhereIAm, part, refreshCircle, unblock } from "./circle";
import { FriendButton } from "./FriendButton";
import { PersonRow } from "./PersonRow";
import { Toggle } from "./Toggle";

export function Friends(): VNode {
  const mine = circle.value;
  const hide = useAction(hideWhereIAm);
  const decline = useAction(part);
  useEffect(() => {
    if (myId.value) void refreshCircle();
  }, []);

  if (!myId.value) {
    return (
      <Empty title="Better with friends">
        <p>See where they are in each town, and join them with a tap.</p>
        <Button onClick={requireSignIn}>Sign in</Button>
      </Empty>
    );
  }
  if (!mine) return <Spinner />;
  const friends = mine.friends.toSorted(
    (one, other) => Number(other.in_town) - Number(one.in_town),
  );
  return (
    <>
      <div>
        {mine.asked_by.map((person) => (
          <PersonRow key={person.id} person={person} detail="Wants to be friends">
            <FriendButton id={person.id} name={person.name} />
            <IconButton
              icon={X}
              label={`Decline ${person.name}`}
              onClick={() => decline.run(person.id)}
            />
          </PersonRow>
        ))}
        {friends.map((friend) => (
          <FriendRow key={friend.id} friend={friend} />
        ))}
        {mine.asked.map((person) => (
          <PersonRow key={person.id} person={person} detail="Has not answered yet">
            <ActionButton act={() => part(person.id)}>Withdraw</ActionButton>
          </PersonRow>
        ))}
        {friends.length + mine.asked_by.length + mine.asked.length === 0 && (
          <Empty title="No friends yet">Add someone by name, or from those in town.</Empty>
        )}
      </div>
      <AddByName />
      <Toggle
        label="Hide where I am"
        hint="Friends get no nudge, and do not see which place you are in."
        value={mine.hidden}
        onChange={hide.run}
      />
      {mine.blocked.map((person) => (
        <PersonRow key={person.id} person={person} detail="Blocked">
          <ActionButton act={() => unblock(person.id)}>Unblock</ActionButton>
        </PersonRow>
      ))}
    </>
  );
}

function FriendRow({ friend }: { friend: Schemas["Friend"] }): VNode {
  const { spot, in_town, name } = friend;
  const elsewhere = in_town ? "In town" : "Not in this town";
  return (
    <PersonRow person={friend} detail={spot ? `At ${spot.name}` : elsewhere}>
      {spot && spot.tile !== here.value?.tile && (
        <ActionButton variant="primary" aria-label={`Join ${name}`} act={() => goTo(spot.tile)}>
          Join
        </ActionButton>
      )}
      <IconButton
        icon={MessageCircle}
        label={`Message ${name}`}
        onClick={() => openSheet("chats", { to: friend })}
      />
    </PersonRow>
  );
}

function AddByName(): VNode {
  const [name, setName] = useState("");
  const [error, setError] = useState<string | null>(null);
  const ask = useAction(
    async () => {
      setError(null);
      await befriendByName(name);
      toast(`You asked ${name.trim()} to be friends.`, "good");
      setName("");
    },
    (refusal) => setError(refusal.message),
  );

  function submit(event: Event): void {
    event.preventDefault();
    void ask.run();
  }

  return (
    <form onSubmit={submit}>
      <Field
        label="Add a friend by name"
        autocomplete="off"
        value={name}
        onValue={setName}
        error={error}
        trailing={<IconButton icon={UserPlus} label="Send the request" type="submit" />}
      />
    </form>
  );
}
