import { Balloon } from "lucide-preact";
import type { Feature } from "../shell/extend";

declare module "../shell/extend" {
  interface Sheets {
    gift: { to: string; name: string };
    balloon: NoProps;
  }
}

export default {
  sheets: {
    gift: () => import("./GiftSheet"),
    balloon: () => import("./FirstBalloon"),
  },
  slots: {
    overlay: [{ order: 20, load: () => import("./Sky") }],
    player: [
      { order: 0, load: () => import("./PlayerWealth") },
      { order: 10, load: () => import("./GiveButton") },
    ],
    wallet: [{ order: 20, load: () => import("./Overview") }],
  },
  nudges: [
    {
      order: 10,
      icon: Balloon,
      offer: ({ me, openSheet }) => {
        if (!me.living.balloon?.is_first) return null;
        return {
          title: "A balloon is waiting for you",
          text: "It is full of mint, and it is yours if you pop it.",
          button: "Look up",
          act: () => openSheet("balloon"),
        };
      },
    },
  ],
} satisfies Feature;
