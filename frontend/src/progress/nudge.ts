/** What a feature can put on the "do this now" card, from the `nudges` of its feature.ts. */
import type { LucideIcon } from "lucide-preact";
import type { navigate, openSheet, Schemas } from "../shell";

export interface Moment {
  me: Schemas["Me"];
  town: Schemas["Town"];
  openSheet: typeof openSheet;
  navigate: typeof navigate;
}

export interface Offer {
  title: string;
  text: string;
  button: string;
  act: () => unknown;
}

export interface Nudge {
  /** The card shows the lowest that has an offer, and the player can step through the rest. */
  order: number;
  icon: LucideIcon;
  offer: (moment: Moment) => Offer | null;
}

declare module "../shell/extend" {
  interface Feature {
    nudges?: Nudge[];
  }
}
