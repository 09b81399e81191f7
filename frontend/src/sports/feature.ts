import { Trophy } from "lucide-preact";
import type { Feature } from "../shell/extend";
import type { SportId } from "./types";

declare module "../shell/extend" {
  interface Sheets {
    sport: { sport?: SportId };
  }
  interface Pushes {
    /** One of the player's bets has been settled. */
    sport: null;
  }
}

export default {
  sheets: { sport: () => import("./SportSheet") },
  menu: [{ label: "Sport", icon: Trophy, section: "town", order: 35, sheet: "sport" }],
  slots: {
    events: [{ order: 30, load: () => import("./SportCard") }],
    place: [{ order: 15, load: () => import("./VenueButton") }],
  },
} satisfies Feature;
