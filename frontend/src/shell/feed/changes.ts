import { api, type Schemas } from "../api/client";
import { withChanges } from "./merge";

/** Null if the whole town has to be fetched instead. */
export async function caughtUp(held: Schemas["Town"]): Promise<Schemas["Town"] | null> {
  return withChanges(held, await api.getPublic("/api/public/town-changes"));
}
