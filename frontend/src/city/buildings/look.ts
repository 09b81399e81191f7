import { Dice } from "../../games/engine/dice";
import type { Country } from "../../town/kinds";
import type { Look, Palette } from "./model";

type Paintwork = Pick<Palette, "walls" | "glass" | "accents">;
type Landscape = Pick<Palette, "roofs" | "leaves" | "grass" | "soil">;

const PAINTWORK: readonly Paintwork[] = [
  {
    walls: [0xfff1d6, 0xffc9a3, 0xffe08a, 0xf7a99b, 0xbfe3e0],
    glass: [0x7cc8f0, 0x8fe0dc, 0xa9c4f5, 0xf5d9a8],
    accents: [0xf0544f, 0xffc93c, 0x22b8b0, 0x4d7cfe],
  },
  {
    walls: [0xfffaf0, 0xb9dff5, 0xffe9a8, 0xa8e0cf, 0xffc4b8],
    glass: [0x68b8f0, 0xa6e3f5, 0x74d6c8, 0xd5e6f7],
    accents: [0x2f80ed, 0xff7a59, 0xffd23f, 0xf25c8a],
  },
  {
    walls: [0xfff0e6, 0xffc2d1, 0xd5c6f5, 0xc3ebd0, 0xffe3a3],
    glass: [0x9cc2ff, 0xc7b8fa, 0x8fe3e8, 0xfac8cf],
    accents: [0xf25c9c, 0x8f6bf0, 0x2cc5c0, 0xffbe3d],
  },
  {
    walls: [0xf9ecd2, 0xeba57d, 0xf5cd79, 0xd98a6c, 0xcfe0b4],
    glass: [0x78c6d9, 0xf0cf94, 0x93b9e6, 0x9edbc3],
    accents: [0xe4572e, 0x17a398, 0xf7b32b, 0x5762d5],
  },
];

/** The first leaf colour is the evergreen; the last may be blossom or autumn. */
const LANDSCAPES: Record<Country, Landscape> = {
  Nigeria: {
    roofs: [0xc8553d, 0xa8503a, 0x3f7cc4, 0x2f9c80],
    leaves: [0x35a852, 0x5cbf4a, 0x2b9150],
    grass: 0x93cf62,
    soil: 0xcb7146,
  },
  Ghana: {
    roofs: [0xd9603b, 0xb5443c, 0x35958f, 0xe39b3b],
    leaves: [0x2fa65a, 0x66c24d, 0x3d9a45, 0xf0703f],
    grass: 0x8ccd66,
    soil: 0xc9683f,
  },
  Kenya: {
    roofs: [0xcf5b3e, 0x3e9468, 0x4a86bd, 0xb9683f],
    leaves: [0x5fa644, 0x7fb84a, 0x4d9a4a],
    grass: 0xb9cf6b,
    soil: 0xd29455,
  },
  "South Africa": {
    roofs: [0xd36a45, 0x3f8f72, 0x66748f, 0xbd4f42],
    leaves: [0x58a34c, 0x7ab851, 0xa98be8],
    grass: 0xaccd6e,
    soil: 0xcf9c62,
  },
  Britain: {
    roofs: [0x5f6f8f, 0xb85842, 0x76819b, 0xcc7050],
    leaves: [0x3f9e52, 0x62b84f, 0x86c451, 0xf7b3cc],
    grass: 0x88cc6c,
    soil: 0x9a714c,
  },
  America: {
    roofs: [0x5a6b8c, 0xbf4d43, 0x43877a, 0x94664c],
    leaves: [0x3d9f5a, 0x6aba50, 0xf2a03d],
    grass: 0x97cf6b,
    soil: 0xb0814f,
  },
};

export function paletteOf(round: number, country: Country): Palette {
  const paintwork = new Dice(round).pick(PAINTWORK);
  return { ...paintwork, ...LANDSCAPES[country], paving: 0xe6dccb, water: 0x45b8e6 };
}

export function lookOf(palette: Palette, country: Country, seed: number, stature: number): Look {
  const dice = new Dice(seed);
  return {
    palette,
    country,
    stature,
    random: () => dice.next(),
    pick: (choices) => dice.pick(choices),
  };
}
