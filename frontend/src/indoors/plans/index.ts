import * as homes from "./homes";
import * as leisure from "./leisure";
import * as openAir from "./open-air";
import type { Plan } from "./plan";
import * as work from "./work";

/** By the ids in chalicelib/indoors/venues.json. */
export const PLANS: Record<string, Plan> = { ...leisure, ...work, ...openAir, ...homes };
