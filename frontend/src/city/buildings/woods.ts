import { around } from "../kit/arrange";
import { tree } from "../props/trees";
import type { Model } from "./model";

export const woods: Model = (kit, look) => {
  const { random } = look;
  kit.place({ turn: random() * Math.PI }, () => {
    around(kit, 4, () => tree(kit, look, [0, 0, 0.2 + random() * 0.03], 1.1 + random() * 0.45));
  });
};
