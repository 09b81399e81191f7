/** What a player wears at work, by the job's skill. */
import { spread } from "../../city/kit/arrange";
import type { Kit } from "../../city/kit/Kit";
import { BLUE, IRON, PINK, RED, STEEL, TURF, WHITE, WOOD, YELLOW } from "../../city/kit/paints";
import { blob, star } from "../../city/kit/shapes";
import { band, FRONT, type Outfit, openFront } from "./outfits";
import { ball, tube } from "./shapes";

const NAVY = 0x22335c;
const SCRUBS = 0x3fc1b0;
const HI_VIS = 0xff7a1a;
const PLUM = 0x8c2447;

function tie(kit: Kit, paint: number): void {
  kit.box([0, 1.13, FRONT + 0.008], [0.045, 0.27, 0.012], paint);
}

function buttons(kit: Kit, paint: number): void {
  for (const x of spread(2, 0.12)) {
    for (const y of [1.08, 1.2, 1.32]) blob(kit, [x, y, FRONT], [0.02, 0.02], 4, paint);
  }
}

function lanyard(kit: Kit, cord: number, pendant: number): void {
  for (const x of spread(2, 0.06)) kit.box([x, 1.22, FRONT], [0.014, 0.2, 0.014], cord);
  kit.box([0, 1.13, FRONT + 0.004], [0.08, 0.1, 0.014], pendant);
}

function crown(kit: Kit, [bottom, top]: [number, number], high: number, paint: number): void {
  tube(
    kit,
    0,
    [
      [0.12, bottom],
      [0.12 + high, top],
    ],
    paint,
    10,
  );
}

function peakedCap(kit: Kit, paint: number): void {
  crown(kit, [0.19, 0.235], 0.13, paint);
  kit.box([0, 0.11, 0.19], [0.26, 0.02, 0.16], IRON);
  blob(kit, [0, 0.19, 0.21], [0.03, 0.03], 4, YELLOW);
}

export const UNIFORMS: Record<string, Outfit> = {
  cooking: {
    top: WHITE,
    trousers: IRON,
    sleeves: "long",
    trim: (kit) => buttons(kit, IRON),
    hat(kit) {
      crown(kit, [0.18, 0.18], 0.18, WHITE);
      ball(kit, [0, 0.33, 0], [0.24, 0.11], WHITE);
    },
  },
  sales: {
    top: WHITE,
    trousers: IRON,
    sleeves: "short",
    trim(kit) {
      kit.box([0, 1.05, FRONT], [0.22, 0.29, 0.02], TURF);
      kit.box([0, 0.72, FRONT], [0.32, 0.33, 0.02], TURF);
      band(kit, 1.02, 0.04, TURF);
    },
  },
  hospitality: {
    top: PLUM,
    trousers: IRON,
    sleeves: "long",
    trim: (kit) => buttons(kit, YELLOW),
    hat: (kit) => crown(kit, [0.16, 0.15], 0.17, PLUM),
  },
  office: { top: 0xbfdcf5, trousers: STEEL, sleeves: "long", trim: (kit) => tie(kit, NAVY) },
  finance: {
    top: NAVY,
    trousers: NAVY,
    sleeves: "long",
    trim(kit) {
      openFront(kit);
      tie(kit, RED);
    },
  },
  technology: {
    top: IRON,
    trousers: STEEL,
    sleeves: "short",
    trim: (kit) => lanyard(kit, TURF, WHITE),
  },
  medicine: {
    top: SCRUBS,
    trousers: SCRUBS,
    sleeves: "short",
    trim(kit) {
      kit.box([0.08, 1.22, FRONT], [0.035, 0.11, 0.016], WHITE);
      kit.box([0.08, 1.257, FRONT], [0.11, 0.035, 0.016], WHITE);
    },
  },
  teaching: {
    top: WOOD,
    trousers: NAVY,
    sleeves: "long",
    trim: openFront,
    hat(kit) {
      crown(kit, [0.19, 0.17], 0.11, IRON);
      kit.box([0, 0.23, 0], [0.46, 0.02, 0.46], IRON);
      kit.box([0.23, 0.1, 0.1], [0.02, 0.14, 0.02], YELLOW);
    },
  },
  security: {
    top: NAVY,
    trousers: NAVY,
    sleeves: "long",
    trim(kit) {
      band(kit, 0.96, 0.06, IRON);
      star(kit, [0.09, 1.3, FRONT + 0.004], 0.055, YELLOW);
    },
    hat: (kit) => peakedCap(kit, NAVY),
  },
  engineering: {
    top: HI_VIS,
    trousers: NAVY,
    sleeves: "short",
    trim(kit) {
      for (const y of [1.04, 1.22]) band(kit, y, 0.05, WHITE);
    },
    hat(kit) {
      ball(kit, [0, 0.1, 0], [0.22, 0.18], YELLOW, 0.5);
      tube(
        kit,
        0,
        [
          [0.09, 0.25, 0.28],
          [0.11, 0.25, 0.28],
        ],
        YELLOW,
        10,
      );
    },
  },
  transport: {
    top: WHITE,
    trousers: NAVY,
    sleeves: "short",
    trim(kit) {
      tie(kit, IRON);
      for (const x of spread(2, 0.3)) kit.box([x, 1.425, 0], [0.11, 0.03, 0.08], YELLOW);
    },
    hat: (kit) => peakedCap(kit, WHITE),
  },
  entertainment: {
    top: PINK,
    trousers: IRON,
    sleeves: "long",
    trim: (kit) => star(kit, [0, 1.24, FRONT + 0.006], 0.11, YELLOW),
    hat(kit) {
      crown(kit, [0.28, 0.28], 0.025, IRON);
      crown(kit, [0.18, 0.19], 0.27, IRON);
      crown(kit, [0.19, 0.19], 0.08, PINK);
    },
  },
  coaching: {
    top: BLUE,
    trousers: BLUE,
    sleeves: "long",
    trim(kit) {
      band(kit, 1.28, 0.05, WHITE);
      lanyard(kit, YELLOW, STEEL);
    },
  },
};
