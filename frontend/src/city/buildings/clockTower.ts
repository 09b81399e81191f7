import { type Kit, type Point, rectangle } from "../kit/Kit";
import type { Model } from "./model";

const STONE = 0xf1e4c8;
const DIAL = { color: 0xfff6d8, surface: "lamp" } as const;
const IRON = 0x2d3142;
const BELFRY_Y = 1.05;
const BELFRY_WIDTH = 0.4;

export const clockTower: Model = (kit, { palette, pick }) => {
  const brick = pick(palette.walls);
  kit.flat([0, 0.004, 0], 0.92, 0.92, palette.paving);
  kit.box([0, 0, 0], [0.5, 0.14, 0.5], STONE);
  kit.loft([rectangle([0, 0.14, 0], 0.36, 0.36), rectangle([0, BELFRY_Y, 0], 0.3, 0.3)], brick);
  kit.panel([0, 0, 0.252], 0.1, 0.11, IRON);
  kit.box([0, BELFRY_Y, 0], [BELFRY_WIDTH, 0.34, BELFRY_WIDTH], STONE);
  kit.peak(rectangle([0, BELFRY_Y + 0.34, 0], 0.48, 0.48), [0, 1.9, 0], pick(palette.roofs));
  for (let side = 0; side < 4; side += 1) {
    kit.place({ turn: (side * Math.PI) / 2 }, () => {
      kit.place({ at: [0, BELFRY_Y + 0.17, BELFRY_WIDTH / 2 + 0.004] }, () => clockFace(kit));
    });
  }
};

function clockFace(kit: Kit) {
  const rim = Array.from({ length: 8 }, (_, corner): Point => {
    const angle = ((corner + 0.5) / 8) * 2 * Math.PI;
    return [0.14 * Math.cos(angle), 0.14 * Math.sin(angle), 0];
  });
  kit.face(rim, DIAL);
  kit.place({ roll: -2.1 }, () => kit.panel([0, 0, 0.004], 0.022, 0.075, IRON));
  kit.spinning([0, 0, 0.008], [0, 0, -1], 0.1, () => kit.panel([0, 0, 0], 0.016, 0.115, IRON));
}
