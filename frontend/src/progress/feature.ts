import { ChevronsUp, Flame, Medal } from "lucide-preact";
import type { Feature } from "../shell/extend";

declare module "../shell/extend" {
  interface Sheets {
    level: NoProps;
    streak: NoProps;
    leaders: NoProps;
  }
}

export default {
  sheets: {
    level: () => import("./LevelSheet"),
    streak: () => import("./StreakSheet"),
    leaders: () => import("./LeadersSheet"),
  },
  menu: [
    {
      label: "My level",
      icon: ChevronsUp,
      section: "mine",
      order: 50,
      sheet: "level",
      signedIn: true,
    },
    { label: "Leaderboards", icon: Medal, section: "town", order: 52, sheet: "leaders" },
  ],
  slots: {
    hud: [{ order: 10, load: () => import("./FlameButton") }],
    home: [{ order: -20, load: () => import("./DoThisNow") }],
    wallet: [{ order: 10, load: () => import("./LevelCard") }],
  },
  nudges: [
    {
      order: 20,
      icon: ChevronsUp,
      offer: ({ me, openSheet }) => {
        const price = me.living.next_level;
        if (!price || me.xp < price.xp || me.mint < price.mint) return null;
        return {
          title: `Level ${me.level + 1} is ready`,
          text: "You have the XP and the mint.",
          button: "See the price",
          act: () => openSheet("level"),
        };
      },
    },
    {
      order: 60,
      icon: Flame,
      offer: ({ me: { living }, openSheet }) => {
        if (living.streak_is_kept) return null;
        return {
          title: living.streak_days
            ? `Keep your ${living.streak_days}-day streak`
            : "Start a streak",
          text: "One game, ride, hug or gift a day earns XP and mint.",
          button: "See the rewards",
          act: () => openSheet("streak"),
        };
      },
    },
  ],
} satisfies Feature;
