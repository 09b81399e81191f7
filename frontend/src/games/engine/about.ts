import type { BuildingKind } from "../../town/kinds";
import type { Button } from "./rules";

export const CATEGORIES = [
  "Heist",
  "Sport",
  "Water",
  "Shooting",
  "Board",
  "Cards",
  "Arcade",
  "Party",
  "Town life",
] as const;

/** A game's `about.json`. Its id is the name of its folder. */
export interface About {
  name: string;
  category: (typeof CATEGORIES)[number];
  /** What the player actually does. At most three games share one. */
  mechanic: string;
  /** One line. */
  howTo: string;
  /** The run ends here if the rules have not ended it. */
  seconds: number;
  /** The scores for bronze, silver and gold. The arcade's games have none. */
  medals?: [number, number, number];
  /** Where it is offered first. */
  places: BuildingKind[];
  /** The job skill whose shifts offer it. */
  skill?: string;
  /**
   * With "pointer", a keyboard moves a cursor with the arrows and touches with Space. With a list
   * of buttons, a phone gets them on screen, each with its label.
   */
  controls: "pointer" | Partial<Record<Button, string>>;
}
