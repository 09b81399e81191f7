import type { Schemas } from "../api/client";

type Town = Schemas["Town"];

/** Null if the changes do not reach back to the held town, or its ghosts have been placed anew. */
export function withChanges(held: Town, changes: Schemas["TownChanges"]): Town | null {
  const { since, gone, ...town } = changes;
  const layout = ["round", "phase", "tiles", "ghost_count"] as const;
  if (held.now < since || layout.some((part) => held[part] !== town[part])) return null;
  const lights = new Map([...held.ghosts, ...town.ghosts].map((light) => [light.id, light]));
  for (const id of gone) lights.delete(id);
  return { ...town, ghosts: [...lights.values()] };
}
