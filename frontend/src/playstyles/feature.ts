import { Drama } from "lucide-preact";
import type { Feature } from "../shell/extend";

declare module "../shell/extend" {
  interface Sheets {
    style: NoProps;
  }
}

/** How long into the next hour the card offers the last game's style. */
const NEWS_SECONDS = 300;

export default {
  sheets: { style: () => import("./StyleSheet") },
  menu: [
    { label: "My style", icon: Drama, section: "mine", order: 54, sheet: "style", signedIn: true },
  ],
  slots: { results: [{ order: 10, load: () => import("./StyleResult") }] },
  nudges: [
    {
      order: 22,
      icon: Drama,
      offer: ({ me, town, openSheet }) => {
        const isNews = town.now < town.hunt_at + NEWS_SECONDS;
        if (!isNews || me.pursuits.styled_round !== town.round - 1) return null;
        return {
          title: "Your play style is in",
          text: "The town has an opinion about your last hour.",
          button: "Tell me",
          act: () => openSheet("style"),
        };
      },
    },
  ],
} satisfies Feature;
