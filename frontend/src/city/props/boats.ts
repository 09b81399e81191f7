import type { Kit, Point } from "../kit/Kit";
import { IRON, lamp, RED, SAND, WHITE, WOOD, YELLOW } from "../kit/paints";
import { column, post, sheet } from "../kit/shapes";

export function hull(kit: Kit, [width, height, length]: Point, color: number, deck: number) {
  const outline = (y: number, size: number): Point[] => {
    const [across, along] = [(width / 2) * size, (length / 2) * size];
    return [
      [0, y, along],
      [across, y, along * 0.45],
      [across, y, -along],
      [-across, y, -along],
      [-across, y, along * 0.45],
    ];
  };
  kit.loft([outline(0, 0.8), outline(height, 1)], color, deck);
}

export function sailboat(kit: Kit, color: number) {
  hull(kit, [0.13, 0.05, 0.36], color, SAND);
  post(kit, [0, 0.05, 0.03], 0.36, 0.012, WOOD);
  sheet(
    kit,
    [
      [0, 0.08, 0.02],
      [0.05, 0.08, -0.16],
      [0, 0.41, 0.025],
    ],
    WHITE,
  );
  sheet(
    kit,
    [
      [0, 0.06, 0.17],
      [0.03, 0.08, 0.04],
      [0, 0.34, 0.035],
    ],
    YELLOW,
  );
}

export function ferry(kit: Kit, color: number) {
  hull(kit, [0.22, 0.07, 0.62], color, SAND);
  kit.box([0, 0.07, -0.05], [0.17, 0.07, 0.38], WHITE);
  kit.box([0, 0.095, -0.05], [0.176, 0.028, 0.386], lamp(0x7fb4d1));
  kit.box([0, 0.14, 0.04], [0.12, 0.05, 0.12], lamp(0x7fb4d1), WHITE);
  column(kit, [0, 0.14, -0.13], [0.035, 0.1], 6, RED, IRON);
}
