/** Every light this browser knows of: the town feed's, and the districts the player asked for. */

import { computed, signal } from "@preact/signals";
import { api, town } from "../../shell";
import type { Light } from "../types";

export interface DistrictPage {
  round: number;
  district: number;
  ghosts: Light[];
  after: string | null;
}

const fetched = signal<DistrictPage | null>(null);

/** One page is kept at a time, which bounds the lights drawn however big the town is. */
export const districtPage = computed(() =>
  fetched.value?.round === town.value?.round ? fetched.value : null,
);

export const knownLights = computed(() => {
  // The town feed comes last and so wins: it is polled, and a district page is not.
  const lights = [...(districtPage.value?.ghosts ?? []), ...(town.value?.ghosts ?? [])];
  return [...new Map(lights.map((light) => [light.id, light])).values()];
});

export async function visitDistrict(round: number, district: number, after?: string) {
  const page = await api.getPublic("/api/town/districts/{district}", {
    params: { path: { district }, query: { after } },
  });
  fetched.value = { round, district, ...page };
}

export function leaveDistrict(): void {
  fetched.value = null;
}
