/** The players' houses in this hour's town. */
import { computed, signal } from "@preact/signals";
import { api, myId, type Schemas, town } from "../shell";

export type StandingHouse = Schemas["StandingHouse"];

const NONE: StandingHouse[] = [];
const fetched = signal({ key: "", houses: NONE });
const townKey = computed(() => `${town.value?.round} ${town.value?.phase}`);
let askedFor = "";

async function fetchHouses(round: number, key: string): Promise<void> {
  askedFor = key;
  try {
    const { houses } = await api.getPublic("/api/public/houses/{round}", {
      params: { path: { round } },
    });
    if (askedFor === key) fetched.value = { key, houses };
  } catch {
    askedFor = "";
  }
}

/** Reactive. The list is fetched on first use in each hunt, and is empty until it comes. */
export function standingHouses(): StandingHouse[] {
  const current = town.value;
  if (current?.phase === "hunt" && askedFor !== townKey.value)
    void fetchHouses(current.round, townKey.value);
  return fetched.value.key === townKey.value ? fetched.value.houses : NONE;
}

export function myStandingHouse(): StandingHouse | undefined {
  return standingHouses().find((house) => house.owner_id === myId.value);
}

export function houseOn(tile: number): StandingHouse | undefined {
  return standingHouses().find((house) => house.tile === tile);
}

export function nameOf(house: StandingHouse): string {
  return house.design.sign || `${house.owner_name}'s house`;
}
