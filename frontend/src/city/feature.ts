import { Building2 } from "lucide-preact";
import type { Feature } from "../shell/extend";

declare module "../shell/extend" {
  interface Sheets {
    place: { tile: number };
    places: NoProps;
    "city-tab": { id: string };
    "city-view": NoProps;
  }
  interface Slots {
    /** Round buttons at the side of the 3D city. */
    city: NoProps;
  }
}

export default {
  pages: [{ path: "/", load: () => import("./Home") }],
  sheets: {
    place: () => import("./places/PlaceSheet"),
    places: () => import("./places/PlacesSheet"),
    "city-tab": () => import("./page/TabSheet"),
    "city-view": () => import("./page/ViewSheet"),
  },
  menu: [{ label: "3D city", icon: Building2, section: "play", order: 1, href: "/?view=city" }],
} satisfies Feature;
