import { around, spread } from "../kit/arrange";
import type { Kit } from "../kit/Kit";
import { GLOW, glass, lamp, RED, SKY, WHITE, windows } from "../kit/paints";
import { cable, column, dome, halfOval, vault } from "../kit/shapes";
import { tree } from "../props/trees";
import type { Model } from "./model";
import { awning, block, signboard } from "./parts/fronts";
import { carPark, flag, fountain, parasol, pave } from "./parts/grounds";

export const megaMall: Model = (kit, look) => {
  const { palette, pick } = look;
  pave(kit, 3, palette.paving);
  kit.place({ at: [0, 0, -0.32] }, () => {
    around(kit, 4, (quarter) => {
      block(kit, [0.64, 0, 0.64], [0.72, 0.42, 0.72], windows(pick(palette.walls)), palette.grass);
      awning(kit, [0.64, 0.19, 1], 0.62, 7, palette.accents[quarter]);
      kit.panel([0.64, 0.01, 1.004], 0.62, 0.13, GLOW);
      parasol(kit, [0.8, 0.42, 0.55], palette.accents[quarter]);
      tree(kit, look, [0.55, 0.42, 0.8], 0.7);
      gallery(kit);
    });
    column(kit, [0, 0.42, 0], [0.58, 0.32], 16, glass(SKY));
    column(kit, [0, 0.74, 0], [0.61, 0.05], 16, WHITE, WHITE);
    dome(kit, [0, 0.79, 0], [0.57, 0.42], 16, lamp(0x86bfdc), lamp(0xb4dbe8));
    flag(kit, [0, 1.2, 0], 0.3, RED);
  });
  signboard(kit, "MEGA MALL", [0, 0.3, 0.84], 0.13, pick(palette.accents));
  for (const x of spread(2, 1.7)) carPark(kit, look, [x, 0, 1.22], 5);
  fountain(kit, [0, 0, 1.2], 0.22, palette.water);
  for (const x of spread(2, 2.56)) for (const z of spread(4, 1.8)) tree(kit, look, [x, 0, z - 0.3]);
};

function gallery(kit: Kit) {
  kit.box([0, 0, 0.7], [0.56, 0.46, 0.8], glass(SKY));
  vault(kit, [0, 0.46, 0.7], [0.56, 0.26, 0.8], lamp(0x86bfdc));
  kit.panel([0, 0, 1.104], 0.34, 0.2, GLOW);
  for (const z of [0.62, 0.86, 1.1])
    cable(
      kit,
      halfOval(0.57, 0.27, 6).map(([x, y]) => [x, y + 0.46, z]),
      0.03,
      WHITE,
    );
}
