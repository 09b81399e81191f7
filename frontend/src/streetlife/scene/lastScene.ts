import { CITIES } from "../content";
import type { Summary } from "../device/history";
import type { Picture } from "./picture";

/** The spot where a life ended: at dawn for one that got out, and in the dark for the rest. */
export function lastScene(summary: Summary): Picture {
  const { cities, city, spot, fate, character, age, companion } = summary;
  return {
    city,
    spot,
    scene: CITIES[city].spots.find(({ id }) => id === spot)?.scene ?? "downtown",
    phase: fate === "escaped" ? 0 : 2,
    weather: "clear",
    person: { from: cities[0], name: character, age },
    dog: companion,
    fate: fate as Picture["fate"],
  };
}
