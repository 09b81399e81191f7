import { HandCoins } from "lucide-preact";
import type { Feature } from "../shell/extend";

export default {
  pages: [
    {
      path: "/spare-change/:screen?/:detail?",
      title: "Spare Change",
      load: () => import("./SpareChange"),
    },
  ],
  menu: [
    { label: "Spare Change", icon: HandCoins, section: "play", order: 24, href: "/spare-change" },
  ],
  slots: { inside: [{ order: 45, load: () => import("./LibraryShelf") }] },
} satisfies Feature;
