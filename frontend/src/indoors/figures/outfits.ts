import type { Avatar } from "../../avatar/options";
import { spread } from "../../city/kit/arrange";
import type { Kit } from "../../city/kit/Kit";
import { lettering } from "../../city/kit/lettering";
import { IRON, STEEL, shade, WHITE, YELLOW } from "../../city/kit/paints";
import { blob, sheet, star } from "../../city/kit/shapes";
import { ball, tube } from "./shapes";

export interface Outfit {
  top: number;
  /** Without it, the legs are bare. */
  trousers?: number;
  sleeves: "none" | "short" | "long" | "wide";
  /** The height that a skirt or robe falls to. */
  hem?: number;
  shorts?: true;
  /** Whatever is sewn on the body. */
  trim?: (kit: Kit) => void;
  /** Drawn round the middle of the head. */
  hat?: (kit: Kit) => void;
}

const DENIM = 0x3b5686;
/** Just proud of the chest. */
export const FRONT = 0.128;

export function band(kit: Kit, y: number, high: number, paint: number): void {
  const across = y > 1.15 ? 0.207 : 0.187;
  tube(
    kit,
    0,
    [
      [y, across, 0.134],
      [y + high, across, 0.134],
    ],
    paint,
    10,
  );
}

export function openFront(kit: Kit): void {
  kit.box([0, 1.2, FRONT], [0.12, 0.21, 0.012], WHITE);
  kit.box([0, 0.98, FRONT], [0.08, 0.22, 0.012], WHITE);
}

function cape(kit: Kit, paint: number): void {
  sheet(
    kit,
    [
      [-0.19, 1.42, -0.12],
      [0.19, 1.42, -0.12],
      [0.33, 0.55, -0.3],
      [-0.33, 0.55, -0.3],
    ],
    paint,
  );
}

export const OUTFITS: Record<Avatar["outfit"], (colour: number) => Outfit> = {
  tee: (top) => ({ top, trousers: DENIM, sleeves: "short" }),
  hoodie: (top) => ({
    top,
    trousers: IRON,
    sleeves: "long",
    trim(kit) {
      ball(kit, [0, 1.43, -0.09], [0.16, 0.09], shade(top, 0.75));
      kit.box([0, 1, FRONT - 0.01], [0.2, 0.1, 0.03], shade(top, 0.75));
      for (const x of spread(2, 0.08)) kit.box([x, 1.25, FRONT], [0.014, 0.15, 0.014], WHITE);
    },
  }),
  collar: (top) => ({
    top,
    trousers: 0xc9b48a,
    sleeves: "long",
    trim(kit) {
      tube(
        kit,
        0,
        [
          [1.41, 0.14, 0.125],
          [1.48, 0.075],
        ],
        WHITE,
      );
      for (const y of [1.08, 1.2, 1.32]) blob(kit, [0, y, FRONT], [0.015, 0.015], 4, WHITE);
    },
  }),
  jacket: (top) => ({ top, trousers: IRON, sleeves: "long", trim: openFront }),
  agbada: (top) => ({
    top,
    trousers: shade(top, 0.7),
    sleeves: "wide",
    hem: 0.45,
    trim(kit) {
      kit.box([0, 1.2, FRONT], [0.17, 0.2, 0.012], YELLOW);
      star(kit, [0, 1.3, FRONT + 0.01], 0.07, top);
    },
  }),
  jersey: (top) => ({
    top,
    trousers: WHITE,
    sleeves: "short",
    shorts: true,
    trim: (kit) => lettering(kit, "6", [0, 1.16, FRONT + 0.006], 0.19, WHITE),
  }),
  overalls: (colour) => ({
    top: 0xf7d9a8,
    trousers: colour,
    sleeves: "short",
    trim(kit) {
      band(kit, 0.94, 0.16, colour);
      kit.box([0, 1.1, 0], [0.2, 0.17, 0.27], colour);
      for (const x of spread(2, 0.17)) kit.box([x, 1.27, 0], [0.04, 0.18, 0.265], colour);
    },
  }),
  stripes: (top) => ({
    top,
    trousers: DENIM,
    sleeves: "long",
    trim(kit) {
      for (const y of [1, 1.1, 1.2, 1.3]) band(kit, y, 0.04, WHITE);
    },
  }),
  camo: (top) => ({
    top,
    trousers: 0x4a5630,
    sleeves: "long",
    trim(kit) {
      spread(10, 0.34).forEach((up, patch) => {
        const at = [
          Math.sin(patch * 2.4) * 0.13,
          1.18 + up,
          Math.cos(patch * 2.4) * 0.075,
        ] as const;
        blob(kit, at, [0.08, 0.045], 5, patch % 2 ? 0x2c3a20 : 0xc9c294);
      });
    },
  }),
  dress: (top) => ({
    top,
    sleeves: "none",
    hem: 0.55,
    trim: (kit) => band(kit, 1.04, 0.05, WHITE),
  }),
  tuxedo: (colour) => ({
    top: IRON,
    trousers: IRON,
    sleeves: "long",
    trim(kit) {
      openFront(kit);
      kit.box([0, 1.35, FRONT + 0.01], [0.12, 0.045, 0.02], colour);
    },
  }),
  spacesuit: (colour) => ({
    top: WHITE,
    trousers: WHITE,
    sleeves: "long",
    trim(kit) {
      tube(
        kit,
        0,
        [
          [1.41, 0.16],
          [1.47, 0.16],
        ],
        STEEL,
      );
      kit.box([0, 1.2, FRONT], [0.17, 0.13, 0.05], colour);
      kit.box([0, 1.05, -0.19], [0.3, 0.36, 0.15], STEEL);
    },
  }),
  royal: (top) => ({
    top,
    trousers: IRON,
    sleeves: "wide",
    hem: 0.25,
    trim(kit) {
      tube(
        kit,
        0,
        [
          [1.31, 0.27, 0.16],
          [1.46, 0.16, 0.12],
        ],
        WHITE,
        10,
      );
      band(kit, 1.02, 0.06, YELLOW);
    },
  }),
  hero: (top) => ({
    top,
    trousers: top,
    sleeves: "long",
    trim(kit) {
      cape(kit, 0xd92f48);
      band(kit, 0.97, 0.06, YELLOW);
      star(kit, [0, 1.28, FRONT + 0.006], 0.1, YELLOW);
    },
  }),
};
