import { signal } from "@preact/signals";
import { api, type Schemas } from "../api/client";

/** How this copy of Newtown is set up. Null until `loadSite` has succeeded once. */
export const site = signal<Schemas["Site"] | null>(null);

export async function loadSite(): Promise<Schemas["Site"]> {
  const loaded = site.peek() ?? (await api.getPublic("/api/site"));
  site.value = loaded;
  return loaded;
}
