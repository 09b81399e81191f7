/** The town's layout, reduced to the few things that the 2D map can draw. */

import { diceAt } from "../../town/chance";
import { lotOn } from "../../town/layout";
import { isHouse, isRoad, isWater } from "../../town/lot";

export type Ground =
  | "road"
  | "water"
  | "railway"
  | "park"
  | "plaza"
  | "pitch"
  | "house"
  | "shop"
  | "tower"
  | "landmark";

/** A repeatable number in [0, 1), so that every player sees the same colours. */
export function chance(round: number, x: number, z: number): number {
  return diceAt(round, x, z).next();
}

export function groundAt(round: number, x: number, z: number): Ground {
  const { kind, size } = lotOn(round, { x, z });
  if (isRoad(kind)) return "road";
  if (isWater(kind)) return "water";
  if (isHouse(kind)) return "house";
  if (kind === "railway") return kind;
  if (kind === "stadium" || kind === "pitch") return "pitch";
  if (size > 1) return "landmark";
  if (kind.startsWith("tower_") || kind.startsWith("office_")) return "tower";
  if (["park", "woods", "playground", "turbine"].includes(kind)) return "park";
  return ["plaza", "pond", "monument"].includes(kind) ? "plaza" : "shop";
}
