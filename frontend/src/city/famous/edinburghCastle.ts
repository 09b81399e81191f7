import type { Model } from "../buildings/model";
import { gabled, gableFronted } from "../buildings/parts/fronts";
import { flag } from "../buildings/parts/grounds";
import { BLUE, IRON, STONE, windows } from "../kit/paints";
import { arch, column, cone, oval } from "../kit/shapes";
import { battlements, cannon, grove, LAWN, plot, SLATE } from "./parts";

const WALLS = 0xc2ad92;

export const edinburghCastle: Model = (kit, look) => {
  plot(kit, LAWN);
  const crag = [
    oval([0, 0, 0], 1.7, 1.4, 11),
    oval([0, 0.35, 0], 1.45, 1.05, 11),
    oval([0, 0.7, 0], 1.35, 0.98, 11),
  ];
  kit.loft(crag.slice(0, 2), 0x5f9e58);
  kit.loft(crag.slice(1), 0x736d73, LAWN);
  kit.place({ at: [0, 0.7, 0] }, () => {
    battlements(kit, [-0.1, -0.1, 0.6], [1.7, 0.35, 0.2], WALLS);
    gabled(kit, [-0.55, 0, -0.15], [1.1, 0.56, 0.45], windows(WALLS), SLATE);
    gableFronted(kit, [0.62, 0, -0.25], [0.45, 0.7, 0.6], windows(WALLS), SLATE);
    battlements(kit, [0.18, 0, -0.1], [0.36, 1.1, 0.36], WALLS);
    flag(kit, [0.18, 1.1, -0.1], 0.5, BLUE);
    column(kit, [0.78, -0.3, 0.45], [0.46, 0.72], 12, WALLS, STONE);
    cannon(kit, [0.78, 0.42, 0.75]);
    for (const x of [-1, -0.1]) {
      column(kit, [x, -0.1, 0.55], [0.14, 0.6], 8, WALLS);
      cone(kit, [x, 0.5, 0.55], [0.17, 0.26], 8, SLATE);
    }
    arch(kit, [-0.55, -0.02, 0.705], 0.18, 0.22, IRON);
  });
  grove(kit, look, 8);
};
