import { featurePaths } from "./features";
import { hairPaths } from "./hair";
import { type Avatar, SKINS } from "./options";
import { bodyPaths } from "./outfits";
import { filled, oval, pair, type Shape } from "./shapes";

const BACKDROPS = ["#ffd98a", "#b5e6ff", "#ffc9d6", "#ffe3ae", "#c9f0c0", "#d9d0ff"];

/** A whole portrait, from back to front. */
export function portraitPaths(avatar: Avatar): Shape[] {
  const hair = hairPaths(avatar);
  const skin = SKINS[avatar.skin];
  return [
    filled("M0 0h64v64H0z", BACKDROPS[avatar.outfit_colour % BACKDROPS.length]),
    ...hair.behind,
    ...bodyPaths(avatar),
    filled(pair(15, 31.5, 2.6, 3.4), skin),
    filled(oval(32, 30, 15, 16), skin),
    ...featurePaths(avatar),
    ...hair.front,
  ].filter((shape) => shape.d !== "");
}
