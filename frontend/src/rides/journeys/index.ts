import type { Ride } from "../catalog";
import { balloon } from "./balloon";
import { boat } from "./boat";
import { ferrisWheel } from "./ferrisWheel";
import type { Planner } from "./journey";
import { monorail } from "./monorail";
import { bus, car } from "./roads";
import { train } from "./train";
import { waterSlide } from "./waterSlide";

export const JOURNEYS: Record<Ride, Planner> = {
  balloon,
  train,
  monorail,
  bus,
  car,
  boat,
  ferris_wheel: ferrisWheel,
  water_slide: waterSlide,
};
