import { Building2, DoorOpen, Plus } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Badge } from "../people/Badge";
import { isBlocked } from "../people/circle";
import { room } from "../people/room";
import { here } from "../places/here";
import { cx, Face, myId, openSheet, town } from "../shell";
import css from "./Chats.module.css";
import { Conversation } from "./Conversation";
import type { Correspondent, Destination } from "./types";
import {
  cityRead,
  cityUnread,
  currentRound,
  markRead,
  placeUnread,
  privateChats,
  unreadFrom,
} from "./unread";

function idOf(destination: Destination): string {
  return typeof destination === "string" ? destination : destination.id;
}

function isOpen(destination: Destination): boolean {
  if (destination === "city") return true;
  if (destination === "place") return room.value !== null;
  return myId.value !== null && !isBlocked(destination.id);
}

function unreadIn(destination: Destination): number {
  if (destination === "city") return cityUnread.value;
  if (destination === "place") return placeUnread.value;
  return unreadFrom(destination.id);
}

function clearUnread(destination: Destination): void {
  if (destination === "place") placeUnread.value = 0;
  else if (destination !== "city") markRead(destination.id);
  else if (town.value)
    cityRead.value = { round: town.value.round, number: town.value.city_messages };
}

function describe(destination: Destination): { name: string; hint: string; picture: VNode } {
  if (destination === "city") {
    const hint = "Everyone in town can read this room. Say hello!";
    return { name: "City", hint, picture: <Building2 size={22} /> };
  }
  if (destination === "place") {
    const hint = "Only people who come in here can read this room.";
    return { name: here.value?.name ?? "Here", hint, picture: <DoorOpen size={22} /> };
  }
  return {
    name: destination.name,
    hint: "This chat is between the two of you, and lasts until the hour.",
    picture: <Face id={destination.id} avatar={destination.avatar} size={32} />,
  };
}

interface ChatsProps {
  first?: Destination;
  class?: string;
}

/** A strip of rooms above the one that is open. */
export function Chats({ first: wanted = "city", class: extra }: ChatsProps): VNode {
  const [first] = useState(wanted);
  const [chosen, choose] = useState(first);
  const current = isOpen(chosen) ? chosen : "city";
  const correspondents: Correspondent[] = privateChats.value.map((chat) => chat.other);
  if (typeof first !== "string" && !correspondents.some(({ id }) => id === first.id)) {
    correspondents.unshift(first);
  }
  const rooms: Destination[] = ["city", "place", ...correspondents];

  const unread = unreadIn(current);
  useEffect(() => {
    if (unread > 0) clearUnread(current);
  }, [unread, current]);

  const { name, hint } = describe(current);
  const key = [currentRound.value, idOf(current), current === "place" && room.value?.id].join();
  return (
    <div class={cx(css.chats, extra)}>
      <nav class={css.rooms} aria-label="Rooms">
        {rooms.filter(isOpen).map((each) => (
          <Pill
            key={idOf(each)}
            isCurrent={idOf(each) === idOf(current)}
            onClick={() => choose(each)}
          >
            {describe(each).picture}
            <span class={css.label}>{describe(each).name}</span>
            <Badge count={unreadIn(each)} label="unread" />
          </Pill>
        ))}
        <Pill isCurrent={false} onClick={() => openSheet("people")}>
          <Plus size={22} />
          New
        </Pill>
      </nav>
      <Conversation key={key} destination={current} name={name} hint={hint} />
    </div>
  );
}

function Pill(props: {
  isCurrent: boolean;
  onClick: () => void;
  children: ComponentChildren;
}): VNode {
  return (
    <button type="button" class={css.pill} aria-current={props.isCurrent} onClick={props.onClick}>
      {props.children}
    </button>
  );
}
