/** Players' houses on their lots, and a sign over the player's own. */
import { computed } from "@preact/signals";
import { h } from "preact";
import { playerHouse } from "../city/buildings/playerHouse";
import type { City, Layer, Undo } from "../city/layer";
import { HouseSign } from "./HouseSign";
import { myStandingHouse, type StandingHouse, standingHouses } from "./standing";

const hex = (colour: string): number => Number.parseInt(colour.slice(1), 16);

function build(city: City, { tile, design }: StandingHouse): Undo {
  const model = { style: design.style, wall: hex(design.wall), roof: hex(design.roof) };
  return city.replaceLot(tile, (kit) => playerHouse(kit, model));
}

const playersHouses: Layer = (city) => {
  // Computed, so that a poll of the town that changes neither does not rebuild the ground.
  const houses = computed(standingHouses);
  const mine = computed(myStandingHouse);
  city.watch(() => {
    const undos = houses.value.map((house) => build(city, house));
    return () => {
      for (const undo of undos) undo();
    };
  });
  city.watch(() => mine.value && city.pin(h(HouseSign, { house: mine.value }), mine.value.tile));
};

export default playersHouses;
