import { around, spread } from "../kit/arrange";
import type { Kit } from "../kit/Kit";
import {
  BLUE,
  BRICK,
  glass,
  IRON,
  lamp,
  RED,
  SAND,
  SKY,
  STEEL,
  shade,
  WHITE,
  WOOD,
  water,
  windows,
  YELLOW,
} from "../kit/paints";
import { arch, column, cone, lathe, type Pair, post, spire } from "../kit/shapes";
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
    const stone = shade(wall, 0.88);
    kit.flat([0, LAID, -0.04], 0.84, 0.78, water(0x45b8e6));
    kit.place({ at: [0, 0, -0.04] }, () => {
      kit.box([0, 0, 0], [0.54, 0.2, 0.54], stone, SAND);
      around(kit, 4, () => {
        for (const x of spread(3, 0.24)) kit.box([x, 0.2, 0.255], [0.06, 0.045, 0.03], stone);
        column(kit, [0.27, 0, 0.27], [0.08, 0.33], 6, wall);
        cone(kit, [0.27, 0.33, 0.27], [0.105, 0.17], 6, roof);
      });
      kit.box([0, 0.2, -0.04], [0.26, 0.3, 0.26], windows(wall));
      spire(kit, [0, 0.5, -0.04], 0.32, 0.26, roof);
    });
    flag(kit, [0, 0.72, -0.08], 0.18, YELLOW);
    arch(kit, [0, 0, 0.233], 0.15, 0.16, IRON);
    kit.box([0, 0, 0.34], [0.15, 0.025, 0.22], WOOD);
  },
  lighthouse(kit, wall, roof) {
    const [x, z] = [-0.18, -0.12];
    gabled(kit, [0.16, 0, 0], [0.44, 0.17, 0.34], windows(wall), roof);
    column(kit, [x, 0, z], [0.21, 0.05], 7, STEEL, STEEL);
    const taper = [0, 1, 2, 3, 4].map((band): Pair => [0.17 - band * 0.02, 0.05 + band * 0.18]);
    for (let band = 0; band < 4; band += 1) {
      lathe(kit, [x, 0, z], taper.slice(band, band + 2), 8, band % 2 ? wall : roof);
    }
    column(kit, [x, 0.77, z], [0.14, 0.03], 8, IRON, IRON);
    column(kit, [x, 0.8, z], [0.075, 0.11], 8, lamp(0xffe28a));
    cone(kit, [x, 0.91, z], [0.115, 0.1], 8, roof);
    doorAndPath(kit, [0.05, 0, 0.17], RED);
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
