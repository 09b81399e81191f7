import type { Demands } from "../../testing/person";
import { hold, type Player } from "../../testing/players";
import { layerAt, STUFF, type VaultDrill } from "./rules";

export default (() => (state) => {
  const { heat, drilling, water } = state;
  const limit = 1 - 7.8 * STUFF[layerAt(state)].heat;
  const isTooHot = heat > (drilling ? limit : limit - 0.1);
  const douses = heat > 0.84 && water > 0 && layerAt(state) === "steel";
  return hold((douses || !isTooHot) && "action", douses && "other");
}) satisfies Player<VaultDrill>;

export const demands: Demands<VaultDrill> = { lags: true, mistimes: 1 };
