import { Compass } from "lucide-preact";
import type { Feature } from "../shell/extend";
import type { Ride } from "./catalog";

declare module "../shell/extend" {
  interface Sheets {
    explore: NoProps;
    postcard: { ride: Ride };
  }
}

export default {
  sheets: {
    explore: () => import("./ExploreSheet"),
    postcard: () => import("./lite/PostcardSheet"),
  },
  menu: [{ label: "Explore", icon: Compass, section: "town", order: 14, sheet: "explore" }],
} satisfies Feature;
