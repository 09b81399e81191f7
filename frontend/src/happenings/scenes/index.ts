import type { Schemas } from "../../shell";
import * as emergencies from "./emergencies";
import { countdown, goldenBalloon, hush } from "./moments";
import * as mysteries from "./mysteries";
import * as parties from "./parties";
import type { Scene } from "./stage";
import * as streets from "./streets";
import * as weather from "./weather";

export const SCENES: Record<Schemas["WorldEvent"]["scene"], Scene> = {
  ...emergencies,
  ...weather,
  ...parties,
  ...streets,
  ...mysteries,
  golden_balloon: goldenBalloon,
  hush,
  countdown,
};

/** The most solids of one shape in a frame. */
export const MOST_SOLIDS = 400;
