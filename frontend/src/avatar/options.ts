/** What an avatar can be made of. The server stores only the choices. */
import type { Schemas } from "../shell/api/client";
import { seededRandom } from "../shell/random";

export type Avatar = Schemas["Avatar"];

export const SKINS = [
  "#ffe0c2",
  "#f5c49b",
  "#e2a876",
  "#c98a55",
  "#ad6d3c",
  "#94592f",
  "#7a4726",
  "#61391f",
];

export const HAIR_COLOURS = [
  "#241c33",
  "#53321f",
  "#a8521f",
  "#e3b03f",
  "#c9c7d4",
  "#7a5cf0",
  "#ef6aa7",
  "#2f9fe0",
];

export const OUTFIT_COLOURS = [
  "#5b46d9",
  "#ff8a3c",
  "#1fae7c",
  "#3aa5ff",
  "#e0527a",
  "#f2b705",
  "#d92f48",
  "#13808c",
  "#3b3655",
  "#f4efe6",
];

export const EYES: Record<Avatar["eyes"], string> = {
  dots: "Simple",
  bright: "Bright",
  happy: "Happy",
  wink: "Wink",
  sleepy: "Sleepy",
  lashes: "Lashes",
};

export const MOUTHS: Record<Avatar["mouth"], string> = {
  grin: "Grin",
  smile: "Smile",
  smirk: "Smirk",
  open: "Wow",
  calm: "Calm",
  lips: "Lipstick",
};

export const HAIR: Record<Avatar["hair"], string> = {
  crop: "Crop",
  side: "Parting",
  afro: "Afro",
  spikes: "Spikes",
  long: "Long",
  bun: "Bun",
  braids: "Braids",
  puffs: "Puffs",
  bald: "Bald",
  gele: "Gele",
  hijab: "Hijab",
};

export const EXTRAS: Record<Avatar["extra"], string> = {
  none: "Nothing",
  glasses: "Glasses",
  shades: "Shades",
  beard: "Beard",
  moustache: "Moustache",
  freckles: "Freckles",
  earrings: "Earrings",
};

const FREE_OUTFITS = {
  tee: "T-shirt",
  hoodie: "Hoodie",
  collar: "Collar",
  jacket: "Jacket",
  agbada: "Agbada",
  jersey: "Jersey",
  overalls: "Overalls",
  stripes: "Stripes",
  camo: "Camo",
  dress: "Dress",
};

export const OUTFITS: Record<Avatar["outfit"], string> = {
  ...FREE_OUTFITS,
  tuxedo: "Tuxedo",
  spacesuit: "Spacesuit",
  royal: "Royal robe",
  hero: "Hero's cape",
};

export function namesOf<Name extends string>(labels: Record<Name, unknown>): Name[] {
  return Object.keys(labels) as Name[];
}

/** The same text always gives the same avatar. It never guesses at a beard or a head covering. */
export function avatarFromSeed(seed: string): Avatar {
  const random = seededRandom(seed);
  const index = (count: number): number => Math.floor(random() * count);
  const pick = <Option>(options: Option[]): Option => options[index(options.length)];
  return {
    skin: index(SKINS.length),
    eyes: pick(["dots", "bright", "happy", "wink"]),
    mouth: pick(["grin", "smile", "smirk"]),
    hair: pick(["crop", "side", "afro", "spikes", "long", "bun", "braids", "puffs"]),
    hair_colour: pick([0, 0, 0, 1, 1, 2, 3, 5]),
    extra: pick(["none", "none", "none", "glasses", "freckles"]),
    outfit: pick(namesOf(FREE_OUTFITS)),
    // The last colour is too pale to show an outfit off.
    outfit_colour: index(OUTFIT_COLOURS.length - 1),
  };
}
