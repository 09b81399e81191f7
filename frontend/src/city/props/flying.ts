import { around, QUARTER_TURN, spread } from "../kit/arrange";
import type { Kit, Point } from "../kit/Kit";
import { BEACON, IRON, lamp, STEEL, TURF, WHITE, WOOD } from "../kit/paints";
import { beam, blob, column, cone, lathe, type Pair, sheet } from "../kit/shapes";

export function plane(kit: Kit, color: number) {
  kit.place({ at: [0, 0.1, 0], tilt: QUARTER_TURN }, () => {
    lathe(
      kit,
      [0, 0, 0],
      [
        [0, -0.55],
        [0.075, -0.25],
        [0.075, 0.38],
      ],
      6,
      WHITE,
    );
    lathe(
      kit,
      [0, 0, 0],
      [
        [0.075, 0.38],
        [0.058, 0.45],
      ],
      6,
      IRON,
      WHITE,
      WHITE,
      WHITE,
      IRON,
      IRON,
    );
    cone(kit, [0, 0.45, 0], [0.058, 0.1], 6, color);
    for (const x of [-0.2, 0.2]) column(kit, [x, 0.02, 0.055], [0.036, 0.14], 5, color, IRON);
  });
  for (const side of [-1, 1]) {
    sheet(
      kit,
      [
        [0, 0.08, 0.2],
        [side * 0.56, 0.12, -0.1],
        [side * 0.56, 0.12, -0.17],
        [0, 0.08, -0.06],
      ],
      WHITE,
    );
    sheet(
      kit,
      [
        [0, 0.12, -0.36],
        [side * 0.22, 0.13, -0.54],
        [0, 0.12, -0.5],
      ],
      color,
    );
    cone(kit, [side * 0.55, 0.12, -0.135], [0.025, 0.06], 3, side > 0 ? BEACON : lamp(TURF));
  }
  sheet(
    kit,
    [
      [0, 0.14, -0.28],
      [0, 0.35, -0.48],
      [0, 0.35, -0.56],
      [0, 0.11, -0.5],
    ],
    color,
  );
}

export function balloon(kit: Kit, color: number, stripe: number) {
  const envelope: Pair[] = [
    [0.07, 0.2],
    [0.27, 0.47],
    [0.35, 0.66],
    [0.32, 0.83],
    [0.19, 0.96],
    [0, 1],
  ];
  lathe(kit, [0, 0, 0], envelope, 12, color, stripe);
  lathe(
    kit,
    [0, 0, 0],
    [
      [0, 0],
      [0.065, 0],
      [0.08, 0.08],
      [0, 0.07],
    ],
    4,
    WOOD,
  );
  cone(kit, [0, 0.12, 0], [0.03, 0.1], 4, lamp(0xffa63d));
  around(kit, 4, () => beam(kit, [0.05, 0.08, 0.05], [0.05, 0.21, 0.05], 0.008, IRON));
}

export function bird(kit: Kit) {
  for (const side of [-1, 1]) {
    const [front, back]: Point[] = [
      [side * 0.06, 0.035, 0.03],
      [side * 0.06, 0.035, -0.015],
    ];
    sheet(kit, [[0, 0, 0.025], front, back, [0, 0, -0.02]], WHITE);
    sheet(kit, [front, [side * 0.14, 0.015, -0.025], back], STEEL);
  }
  sheet(
    kit,
    [
      [0, 0.002, 0.07],
      [0.018, 0.002, -0.06],
      [-0.018, 0.002, -0.06],
    ],
    WHITE,
  );
}

export function cloud(kit: Kit, random: () => number) {
  for (const x of spread(4, 1.6)) {
    const radius = 0.68 - Math.abs(x) * 0.35 + random() * 0.15;
    kit.place({ at: [x, radius * 0.6, (random() - 0.5) * 0.5], turn: random() * Math.PI }, () => {
      blob(kit, [0, 0, 0], [radius, radius * 0.65], 7, 0xffffff);
    });
  }
}
