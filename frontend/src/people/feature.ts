import { Gift, Users } from "lucide-preact";
import type { Schemas } from "../shell/api/client";
import type { Feature } from "../shell/extend";

declare module "../shell/extend" {
  interface Sheets {
    people: NoProps;
    player: { id: string };
    "my-gifts": NoProps;
  }
  interface Pushes {
    /** The player's circle has changed: fetch it again. */
    friends: null;
    friend_request: Schemas["FriendRequest"];
    friend_moved: Schemas["FriendMoved"];
    greeted: Schemas["Greeted"];
    room: Schemas["RoomChange"];
  }
}

export default {
  sheets: {
    people: () => import("./PeopleSheet"),
    player: () => import("./PlayerSheet"),
    "my-gifts": () => import("./GiftsSheet"),
  },
  menu: [
    {
      label: "My gifts",
      icon: Gift,
      section: "mine",
      order: 24,
      sheet: "my-gifts",
      signedIn: true,
    },
  ],
  tabs: [
    {
      id: "people",
      label: "People",
      icon: Users,
      order: 60,
      load: () => import("./PeopleTab"),
      badge: () => import("./RequestsBadge"),
    },
  ],
  slots: {
    overlay: [{ order: 40, load: () => import("./Overlay") }],
    player: [
      { order: 5, load: () => import("./PlayerActions") },
      { order: 85, load: () => import("./BlockButton") },
    ],
    inside: [{ order: 20, load: () => import("./PeopleHere") }],
  },
} satisfies Feature;
