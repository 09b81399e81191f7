import { House } from "lucide-preact";
import type { VNode } from "preact";
import { openSheet } from "../shell";
import css from "./Houses.module.css";
import { nameOf, type StandingHouse } from "./standing";

export function HouseSign({ house }: { house: StandingHouse }): VNode {
  return (
    <button type="button" class={css.sign} onClick={() => openSheet("place", { tile: house.tile })}>
      <House size={16} strokeWidth={2.75} />
      <bdi>{nameOf(house)}</bdi>
    </button>
  );
}
