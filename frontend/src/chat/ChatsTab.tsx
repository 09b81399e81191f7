import type { VNode } from "preact";
import people from "../people/People.module.css";
import { Card } from "../shell";
import { Chats } from "./Chats";
import css from "./Chats.module.css";
import { privateChats } from "./unread";

export default function ChatsTab(): VNode {
  return (
    <Card class={people.tab}>
      <Chats class={css.inTab} first={privateChats.peek().find((chat) => chat.unread)?.other} />
    </Card>
  );
}
