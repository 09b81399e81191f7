import { around, spread } from "../kit/arrange";
import type { Kit } from "../kit/Kit";
import {
  BLUE,
  BRICK,
  glass,
  IRON,
  lamp,
  RED,
  SKY,
  WHITE,
  WOOD,
  water,
  windows,
} from "../kit/paints";
import { column, cone, post } from "../kit/shapes";
import { doorAndPath, gabled, gableFronted, portico } from "./parts/fronts";
import { flag, LAID, MARKED } from "./parts/grounds";

export interface HouseDesign {
  style: keyof typeof STYLES;
  wall: number;
  roof: number;
}

type Style = (kit: Kit, wall: number, roof: number) => void;

const STYLES = {
  cottage(kit, wall, roof) {
    gabled(kit, [0, 0, -0.08], [0.5, 0.28, 0.42], windows(wall), roof);
    gableFronted(kit, [0, 0, 0.14], [0.22, 0.16, 0.2], wall, roof);
    kit.box([0.16, 0.3, -0.14], [0.08, 0.26, 0.08], BRICK, IRON);
    doorAndPath(kit, [0, 0, 0.24], RED);
  },
  bungalow(kit, wall, roof) {
    gabled(kit, [0, 0, -0.1], [0.75, 0.17, 0.48], windows(wall), roof, 0.24);
    kit.box([0, 0.15, 0.22], [0.44, 0.02, 0.18], roof);
    for (const x of spread(2, 0.38)) post(kit, [x, 0, 0.29], 0.15, 0.022, WHITE);
    doorAndPath(kit, [0, 0, 0.14], RED);
  },
  modern(kit, wall, roof) {
    kit.box([-0.08, 0, -0.08], [0.56, 0.16, 0.5], glass(SKY), roof);
    kit.box([0.12, 0.16, -0.04], [0.5, 0.17, 0.42], wall);
    kit.box([0.12, 0.33, -0.02], [0.56, 0.025, 0.5], roof);
    kit.panel([0.12, 0.19, 0.174], 0.4, 0.11, lamp(SKY));
    doorAndPath(kit, [0, 0, 0.17], WOOD);
  },
  duplex(kit, wall, roof) {
    for (const x of spread(2, 0.375)) {
      gableFronted(kit, [x, 0, -0.05], [0.375, 0.3, 0.5], windows(wall), roof);
      kit.box([x, 0.14, 0.23], [0.28, 0.04, 0.07], WHITE);
      doorAndPath(kit, [x * 0.4, 0, 0.2], x < 0 ? RED : BLUE);
    }
  },
  villa(kit, wall, roof) {
    gabled(kit, [0, 0, -0.2], [0.75, 0.3, 0.38], windows(wall), roof, 0.18);
    column(kit, [-0.29, 0, 0], [0.13, 0.45], 6, windows(wall));
    cone(kit, [-0.29, 0.45, 0], [0.17, 0.16], 6, roof);
    portico(kit, [0, 0, -0.01], [0.28, 0.19], 2, roof);
    kit.flat([0.28, LAID, 0.22], 0.26, 0.32, WHITE);
    kit.flat([0.28, MARKED, 0.22], 0.21, 0.27, water(0x45b8e6));
  },
  castle(kit, wall, roof) {
    kit.box([0, 0, -0.06], [0.52, 0.3, 0.48], windows(wall), IRON);
    for (const x of spread(2, 0.54)) {
      for (const z of [-0.3, 0.18]) {
        column(kit, [x, 0, z], [0.1, 0.42], 6, wall);
        cone(kit, [x, 0.42, z], [0.13, 0.2], 6, roof);
      }
    }
    doorAndPath(kit, [0, 0, 0.18], WOOD);
  },
  lighthouse(kit, wall, roof) {
    gabled(kit, [0.08, 0, 0], [0.46, 0.17, 0.34], windows(wall), roof);
    [wall, roof, wall].forEach((band, level) => {
      column(kit, [-0.2, level * 0.22, -0.1], [0.16 - level * 0.02, 0.22], 8, band);
    });
    column(kit, [-0.2, 0.66, -0.1], [0.09, 0.1], 8, lamp(0xffe28a));
    cone(kit, [-0.2, 0.76, -0.1], [0.14, 0.12], 8, roof);
    doorAndPath(kit, [0.08, 0, 0.17], RED);
  },
} satisfies Record<string, Style>;

/** A white fence and a flag tell a player's house from its neighbours. */
export function playerHouse(kit: Kit, { style, wall, roof }: HouseDesign) {
  STYLES[style](kit, wall, roof);
  around(kit, 4, (side) => {
    for (const x of side ? [0] : spread(2, 0.6))
      kit.box([x, 0, 0.45], [side ? 0.9 : 0.3, 0.05, 0.015], WHITE);
  });
  flag(kit, [-0.42, 0, 0.42], 0.36, roof);
}
