import type { Model } from "../buildings/model";
import { around, spread } from "../kit/arrange";
import { rectangle } from "../kit/Kit";
import { shade } from "../kit/paints";
import { sheep } from "../props/animals";
import { LAWN, plot } from "./parts";

const SARSEN = 0xb5b3ac;
const FALLEN = [2, 7, 11];

export const stonehenge: Model = (kit, { random }) => {
  plot(kit, LAWN);
  const weathered = () => shade(SARSEN, 0.75 + random() * 0.35);
  const upright = (x: number, z: number, height: number) =>
    kit.loft(
      [rectangle([x, 0, z], 0.27, 0.2), rectangle([x, height, z], 0.21, 0.15)],
      weathered(),
      SARSEN,
    );
  around(kit, 16, (index) => {
    if (FALLEN.includes(index)) {
      kit.box([0, 0, 1.45], [0.24, 0.12, 0.55], weathered());
      return;
    }
    upright(0, 1.3, 0.6);
    if (FALLEN.includes(index + 1) || index === 4) return;
    kit.place({ turn: Math.PI / 16 }, () =>
      kit.box([0, 0.6, 1.28], [0.52, 0.13, 0.18], weathered()),
    );
  });
  for (const turn of spread(3, 2.8)) {
    kit.place({ turn }, () => {
      for (const x of spread(2, 0.36)) upright(x, -0.62, 0.92);
      kit.box([0, 0.92, -0.62], [0.68, 0.16, 0.2], weathered());
    });
  }
  kit.box([0, 0, 0], [0.4, 0.08, 0.2], weathered());
  for (const x of [-0.5, 0.3])
    kit.place({ at: [x, 0, 1.68], turn: x * 4, scale: 1.3 }, () => sheep(kit));
};
