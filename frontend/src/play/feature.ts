import { BookOpen, Swords } from "lucide-preact";
import type { Feature } from "../shell/extend";

declare module "../shell/extend" {
  interface Sheets {
    ghost: { id: string };
    results: { round: number };
    practice: NoProps;
    "how-to-play": NoProps;
  }
  interface Slots {
    results: { round: number };
  }
}

export default {
  sheets: {
    ghost: () => import("./ghosts/GhostSheet"),
    results: () => import("./results/ResultsSheet"),
    practice: () => import("./duel/PracticeDuel"),
    "how-to-play": () => import("./HowToPlay"),
  },
  menu: [
    { label: "How to play", icon: BookOpen, section: "play", order: 10, sheet: "how-to-play" },
    { label: "Practice duel", icon: Swords, section: "play", order: 11, sheet: "practice" },
  ],
  slots: {
    map: [{ order: 0, load: () => import("./map/TownMap") }],
    home: [
      { order: -10, load: () => import("./now/WhatNow") },
      { order: 10, load: () => import("./ghosts/GhostList") },
    ],
    overlay: [{ order: 0, load: () => import("./Overlay") }],
  },
} satisfies Feature;
