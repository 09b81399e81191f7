import { MessageCircle } from "lucide-preact";
import type { Schemas } from "../shell/api/client";
import type { Feature } from "../shell/extend";
import type { Destination } from "./types";

declare module "../shell/extend" {
  interface Sheets {
    chats: { to?: Destination };
  }
  interface Pushes {
    private_message: Schemas["PrivateMessage"];
    place_message: Schemas["ChatMessage"];
  }
}

export default {
  sheets: { chats: () => import("./ChatsSheet") },
  tabs: [
    {
      id: "chats",
      label: "Chats",
      icon: MessageCircle,
      order: 20,
      load: () => import("./ChatsTab"),
      badge: () => import("./UnreadBadge"),
    },
  ],
} satisfies Feature;
