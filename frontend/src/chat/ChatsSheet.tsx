import type { VNode } from "preact";
import { Sheet } from "../shell";
import { Chats } from "./Chats";
import css from "./Chats.module.css";
import type { Destination } from "./types";
import { privateChats } from "./unread";

export default function ChatsSheet({ to }: { to?: Destination }): VNode {
  const first = to ?? privateChats.peek().find((chat) => chat.unread)?.other;
  return (
    <Sheet title="Chats">
      <Chats class={css.inSheet} first={first} />
    </Sheet>
  );
}
