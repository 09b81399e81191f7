import { around, spread } from "../kit/arrange";
import { type Kit, rectangle } from "../kit/Kit";
import { GLOW, IRON, RED, shade, WOOD } from "../kit/paints";
import { beam, column, post, spire, vault } from "../kit/shapes";
import type { Model } from "./model";
import { flag, pave } from "./parts/grounds";

const OLIVE = 0x6f8348;
const KHAKI = 0xb5ab76;

export const militaryCamp: Model = (kit, { palette }) => {
  pave(kit, 2, 0xd6c493);
  around(kit, 4, (side) => {
    for (const x of side ? [0] : spread(2, 1.1))
      kit.box([x, 0, 0.92], [side ? 1.84 : 0.74, 0.08, 0.03], KHAKI);
  });
  for (const x of [-0.55, -0.08]) {
    vault(kit, [x, 0, -0.48], [0.38, 0.24, 0.66], OLIVE, KHAKI);
    kit.panel([x, 0, -0.146], 0.12, 0.14, GLOW);
  }
  for (const z of [-0.32, 0.02, 0.36]) kit.roof([0.6, 0, z], [0.34, 0.18, 0.26], OLIVE, IRON);
  for (const corner of [-0.76, 0.76])
    kit.place({ at: [corner, 0, -corner] }, () => watchtower(kit));
  for (const x of [-0.4, 0.05]) kit.place({ at: [x, 0, 0.36], turn: 0.4 }, () => tank(kit));
  flag(kit, [0.28, 0, 0.74], 0.6, palette.accents[0]);
  beam(kit, [-0.18, 0.07, 0.92], [0.16, 0.16, 0.92], 0.022, RED);
};

function watchtower(kit: Kit) {
  for (const foot of rectangle([0, 0, 0], 0.16, 0.16)) post(kit, foot, 0.58, 0.025, WOOD);
  kit.box([0, 0.38, 0], [0.22, 0.09, 0.22], OLIVE, GLOW);
  spire(kit, [0, 0.58, 0], 0.28, 0.1, OLIVE);
}

function tank(kit: Kit) {
  for (const x of spread(2, 0.17)) kit.box([x, 0, 0], [0.06, 0.06, 0.34], IRON);
  kit.box([0, 0.04, 0], [0.19, 0.06, 0.3], OLIVE);
  column(kit, [0, 0.1, -0.02], [0.08, 0.06], 6, OLIVE, shade(OLIVE, 1.3));
  beam(kit, [0, 0.13, 0], [0, 0.17, 0.28], 0.028, OLIVE);
}
