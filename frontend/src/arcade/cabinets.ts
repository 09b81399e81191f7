import { api, type Schemas } from "../shell";

export interface Cabinet {
  name: string;
  genre: string;
  blurb: string;
  color: string;
  /** What the game calls its kills. */
  kills: string;
  paidByKills?: boolean;
  tips: string[];
  keys: string;
}

export const CABINETS: Record<string, Cabinet> = {
  nightfall: {
    name: "Nightfall",
    genre: "Wave shooter",
    blurb: "Hold off the dark until dawn.",
    color: "#b48cff",
    kills: "Banished",
    tips: [
      "Your lantern fires by itself, and nothing can touch you during a dash.",
      "Embers charge the flare, which burns every shot and monster in sight.",
      "A level is one night: two waves, then a boss.",
    ],
    keys: "Arrows move, Space dashes, X flares.",
  },
  uppy: {
    name: "Uppy",
    genre: "Climbing platformer",
    blurb: "Bounce up, ahead of the flood.",
    color: "#4fe3ff",
    kills: "Wasps",
    tips: [
      "A flap costs a feather, and can save you from a bad jump.",
      "Land on wasps from above. Keep off red thorns.",
      "Each ledge higher than the last builds a streak, which makes stars worth more.",
    ],
    keys: "Left and right steer, Space flaps.",
  },
  taevaria: {
    name: "Taevaria",
    genre: "Action RPG",
    blurb: "Explore, level up, free four lands.",
    color: "#8df07a",
    kills: "Slain",
    paidByKills: true,
    tips: [
      "Bring logs to a fire before it dies. Fires also heal, forge ore and brew herbs.",
      "A red mark shows where a blow will land. Roll through it.",
      "A guardian waits at the end of each road. The west is the gentlest.",
    ],
    keys: "Arrows move, Space swings, X rolls.",
  },
  "critter-tactics": {
    name: "Critter Tactics",
    genre: "Auto-battler",
    blurb: "Draft a team and watch it fight.",
    color: "#ffb347",
    kills: "Knockouts",
    tips: [
      "Three of a kind merge into one with another star.",
      "Two or four different critters of one family or role give a bonus.",
      "Every 5 acorns saved earn one more. Three wins make a level, and mend a heart.",
    ],
    keys: "Arrows point, Space picks up and puts down.",
  },
};

export function loadHall(): Promise<Schemas["ArcadeHall"]> {
  return api.getPublic("/api/public/arcade");
}
