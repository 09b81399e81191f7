import { Sparkles } from "lucide-preact";
import type { Feature } from "../shell/extend";

declare module "../shell/extend" {
  interface Sheets {
    events: NoProps;
  }
}

export default {
  sheets: { events: () => import("./EventsSheet") },
  menu: [
    { label: "Events and quests", icon: Sparkles, section: "town", order: 30, sheet: "events" },
  ],
  tabs: [
    { id: "events", label: "Events", icon: Sparkles, order: 30, load: () => import("./EventsTab") },
  ],
  slots: { events: [{ order: 0, load: () => import("./HuntEvents") }] },
  nudges: [
    {
      order: 15,
      icon: Sparkles,
      offer: ({ me, town: { event }, openSheet }) => {
        if (!event || me.pursuits.watched_event === event.id) return null;
        return {
          title: event.name,
          text: event.has_mint
            ? "Happening now, with mint for the quickest."
            : "Happening now in town.",
          button: "Go and see",
          act: () => openSheet("events"),
        };
      },
    },
  ],
} satisfies Feature;
