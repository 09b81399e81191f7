import { House } from "lucide-preact";
import type { VNode } from "preact";
import { activeCity } from "../city/active";
import { IconButton, openSheet, requireSignIn } from "../shell";
import { myStandingHouse } from "./standing";

const CLOSE_UP_TILES = 4.5;

export default function HomeButton(): VNode {
  const house = myStandingHouse();

  async function goHome(): Promise<void> {
    if (house) activeCity.value?.flyTo(house.tile, CLOSE_UP_TILES);
    else if (await requireSignIn()) openSheet("house");
  }

  return (
    <IconButton
      icon={House}
      label={house ? "Fly to my house" : "Build my house"}
      onClick={goHome}
    />
  );
}
