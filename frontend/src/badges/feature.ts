import { Award } from "lucide-preact";
import type { Schemas } from "../shell";
import type { Feature } from "../shell/extend";

declare module "../shell/extend" {
  interface Sheets {
    badges: NoProps;
    badge: { badge: Schemas["Badge"]; isMine: boolean };
  }
  interface Pushes {
    badge: Schemas["Badge"];
  }
}

export default {
  sheets: { badges: () => import("./BadgesSheet"), badge: () => import("./BadgeSheet") },
  menu: [
    {
      label: "My badges",
      icon: Award,
      section: "mine",
      order: 53,
      sheet: "badges",
      signedIn: true,
    },
  ],
  slots: { player: [{ order: 70, load: () => import("./PlayerBadges") }] },
  nudges: [
    {
      order: 45,
      icon: Award,
      offer: ({ me, openSheet }) => {
        const count = me.pursuits.new_badges;
        if (count === 0) return null;
        return {
          title: count === 1 ? "You have a new badge" : `You have ${count} new badges`,
          text: "See what you earned, and what is next.",
          button: "Show me",
          act: () => openSheet("badges"),
        };
      },
    },
  ],
} satisfies Feature;
