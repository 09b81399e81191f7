import { Joystick } from "lucide-preact";
import type { Feature } from "../shell/extend";

export default {
  pages: [{ path: "/arcade/:id?", title: "The Arcade", load: () => import("./ArcadePage") }],
  menu: [{ label: "The Arcade", icon: Joystick, section: "play", order: 21, href: "/arcade" }],
  slots: {
    "arcade-game": [{ order: 0, load: () => import("./GameScreen") }],
    inside: [{ order: 15, load: () => import("./Entrance") }],
  },
} satisfies Feature;
