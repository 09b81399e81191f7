/** Follows what other people do, for as long as a player is signed in. */
import { effect, untracked } from "@preact/signals";
import { currentRound, unreadFrom, watchUnread } from "../chat/unread";
import { goTo, here } from "../places/here";
import { onPush, openSheet, remembered, type Schemas, socketUp, toast, town } from "../shell";
import { befriend, circle, refreshCircle, spotOfFriend, tieTo } from "./circle";
import { greet } from "./greetings";
import { showPrompt } from "./prompts";

const NAMES_SAID = 3;
const toldOfRound = remembered("friends.told", 0);

function sayWhoIsInTown({ round, friends }: Schemas["MyCircle"]): void {
  if (toldOfRound.peek() === round) return;
  toldOfRound.value = round;
  const names = friends.filter((friend) => friend.in_town).map((friend) => friend.name);
  if (names.length === 0) return;
  const said = names.slice(0, NAMES_SAID);
  if (names.length > NAMES_SAID) said.push(`${names.length - NAMES_SAID} more`);
  const verb = names.length === 1 ? "is" : "are";
  toast(`${new Intl.ListFormat("en").format(said)} ${verb} in ${town.peek()?.name ?? "town"} too.`);
}

function followFriend({ id, spot }: Schemas["FriendMoved"]): void {
  const mine = circle.value;
  const friend = mine?.friends.find((each) => each.id === id);
  if (!mine || !friend) return;
  const moved = { ...friend, in_town: true, spot };
  circle.value = { ...mine, friends: mine.friends.map((each) => (each.id === id ? moved : each)) };
  if (!friend.in_town && !spot) toast(`${friend.name} has come to town.`);
  if (spot && spot.tile !== here.value?.tile) {
    showPrompt({
      from: friend,
      text: `went into ${spot.name}`,
      button: "Join",
      act: () => goTo(spot.tile),
      isOpen: () => spotOfFriend(id)?.tile === spot.tile && here.value?.tile !== spot.tile,
    });
  }
}

function offerFriendship({ sender }: Schemas["FriendRequest"]): void {
  showPrompt({
    from: sender,
    text: "wants to be friends",
    button: "Accept",
    act: () => befriend(sender.id),
    isOpen: () => tieTo(sender.id) === "asked_by",
  });
}

function offerGreeting({ sender, kind }: Schemas["Greeted"]): void {
  const [text, button] =
    kind === "hug" ? ["hugged you", "Hug back"] : ["shook your hand", "Shake back"];
  showPrompt({ from: sender, text, button, act: () => greet(sender, kind) });
}

function offerReply({ other, message }: Schemas["PrivateMessage"]): void {
  if (message.author?.id !== other.id) return;
  const text = message.voice ? "sent you a voice note" : message.text;
  showPrompt({
    from: other,
    text,
    button: "Reply",
    act: () => openSheet("chats", { to: other }),
    isOpen: () => unreadFrom(other.id) > 0,
  });
}

/** Returns the way to stop. */
export function watchPeople(): () => void {
  const stops = [
    watchUnread(),
    onPush("friends", refreshCircle),
    onPush("friend_moved", followFriend),
    onPush("friend_request", offerFriendship),
    onPush("greeted", offerGreeting),
    onPush("private_message", offerReply),
    circle.subscribe((mine) => mine && sayWhoIsInTown(mine)),
    // For each new town, and after a reconnection, which may have missed pushes.
    effect(() => {
      const isStale = socketUp.value || circle.peek()?.round !== currentRound.value;
      if (currentRound.value !== undefined && isStale) void untracked(refreshCircle);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    circle.value = null;
  };
}
