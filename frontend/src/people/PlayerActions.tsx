import { Handshake, Heart, MapPin, MessageCircle, Smile, UserMinus, UserPlus } from "lucide-preact";
import type { VNode } from "preact";
import { goTo, here } from "../places/here";
import { myId, openSheet, type Slots } from "../shell";
import { ActionButton } from "./ActionButton";
import { befriend, part, spotOfFriend, tieTo } from "./circle";
import { greet } from "./greetings";
import css from "./People.module.css";

const NEXT_STEPS = {
  none: { label: "Add friend", icon: UserPlus, act: befriend },
  asked_by: { label: "Accept", icon: UserPlus, act: befriend },
  asked: { label: "Withdraw", icon: UserMinus, act: part },
  friend: { label: "Unfriend", icon: UserMinus, act: part },
};

export default function PlayerActions(player: Slots["player"]): VNode | null {
  const { id } = player;
  const tie = tieTo(id);
  if (id === myId.value) {
    return (
      <ActionButton icon={Smile} act={() => openSheet("avatar")}>
        Change my look
      </ActionButton>
    );
  }
  if (tie === "blocked") return null;
  const step = NEXT_STEPS[tie];
  const spot = spotOfFriend(id);
  return (
    <>
      {spot && spot.tile !== here.value?.tile && (
        <ActionButton variant="primary" icon={MapPin} act={() => goTo(spot.tile)}>
          Join them
        </ActionButton>
      )}
      <div class={css.actions}>
        <ActionButton icon={MessageCircle} act={() => openSheet("chats", { to: player })}>
          Message
        </ActionButton>
        <ActionButton icon={step.icon} act={() => step.act(id)}>
          {step.label}
        </ActionButton>
        <ActionButton icon={Heart} act={() => greet(player, "hug")}>
          Hug
        </ActionButton>
        <ActionButton icon={Handshake} act={() => greet(player, "handshake")}>
          Handshake
        </ActionButton>
      </div>
    </>
  );
}
