import type { VNode } from "preact";
import { Face, openSheet, type Schemas } from "../shell";
import css from "./FriendsPin.module.css";

const MOST_FACES = 3;

export function FriendsPin({
  friends,
  tile,
}: {
  friends: Schemas["Friend"][];
  tile: number;
}): VNode {
  const names = friends.map((friend) => friend.name).join(", ");
  const open = (): void =>
    friends.length === 1
      ? openSheet("player", { id: friends[0].id })
      : openSheet("place", { tile });
  return (
    <button
      type="button"
      class={css.pin}
      aria-label={`${names} at ${friends[0].spot?.name}`}
      onClick={open}
    >
      {friends.slice(0, MOST_FACES).map(({ id, avatar }) => (
        <Face key={id} id={id} avatar={avatar} size={38} />
      ))}
      {friends.length > MOST_FACES && `+${friends.length - MOST_FACES}`}
    </button>
  );
}
