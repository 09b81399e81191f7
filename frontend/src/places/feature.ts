import { Compass, MapPin } from "lucide-preact";
import type { Feature } from "../shell/extend";

declare module "../shell/extend" {
  interface Sheets {
    directory: { search?: string };
    inside: NoProps;
  }
  interface Pushes {
    /** The player has gone outside, in this tab or another. */
    left_place: null;
  }
  interface Slots {
    inside: { tile: number; name: string; kind: string };
  }
}

export default {
  sheets: {
    directory: () => import("./DirectorySheet"),
    inside: () => import("./InsideSheet"),
  },
  menu: [{ label: "Places", icon: MapPin, section: "town", order: 15, sheet: "directory" }],
  slots: {
    hud: [{ order: 20, load: () => import("./HereButton") }],
    place: [{ order: 0, load: () => import("./GoIn") }],
  },
  nudges: [
    {
      order: 90,
      icon: Compass,
      offer: ({ town, openSheet }) => ({
        title: `Look round ${town.name}`,
        text: "Clubs, markets, a stadium: see who is inside.",
        button: "Browse places",
        act: () => openSheet("directory"),
      }),
    },
  ],
} satisfies Feature;
