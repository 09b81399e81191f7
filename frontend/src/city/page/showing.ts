/** Which town to draw: the live one, with whatever the address asks to preview instead. */

import type { Town } from "../../play/types";
import { TIMES } from "../sky/daylight";
import { WEATHERS, type Weather, weatherOf } from "../sky/weather";
import type { Showing } from "../stage/Stage";

const MOST_TILES = 100_000_000;

export function showingOf(town: Town | null, query: URLSearchParams): Showing | null {
  const whole = (name: string, least: number, most: number) => {
    const text = query.get(name) ?? "";
    return /^\d+$/.test(text) ? Math.min(Math.max(Number(text), least), most) : undefined;
  };
  const oneOf = <Name extends string>(name: string, choices: Record<Name, unknown>) => {
    const text = query.get(name) ?? "";
    return Object.hasOwn(choices, text) ? (text as Name) : undefined;
  };
  const [askedRound, askedTiles] = [whole("round", 0, 1e8), whole("tiles", 1, MOST_TILES)];
  const [round, tiles] = [askedRound ?? town?.round, askedTiles ?? town?.tiles];
  if (round === undefined || tiles === undefined) return null;
  const isPreview = askedRound !== undefined || askedTiles !== undefined;
  const time = oneOf("time", TIMES);
  return {
    round,
    tiles,
    isBuildingSite: isPreview ? query.has("site") : town?.phase === "join",
    weather: oneOf<Weather>("weather", WEATHERS) ?? weatherOf(round),
    time: time ? TIMES[time] : null,
    distance: whole("distance", 4, 46),
    at: whole("at", 0, tiles - 1),
    keepsStats: query.has("stats"),
  };
}
