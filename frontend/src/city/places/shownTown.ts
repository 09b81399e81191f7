import { computed } from "@preact/signals";
import { town } from "../../shell";
import { activeCity } from "../active";

/** The town on screen: the live one, unless the city is previewing another. */
export const shownTown = computed(() => {
  const city = activeCity.value;
  const shown = city ? { round: city.round, tiles: city.tiles.value } : town.value;
  return (
    shown && { round: shown.round, tiles: shown.tiles, isLive: shown.round === town.value?.round }
  );
});
