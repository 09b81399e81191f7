import type { Demands } from "../../testing/person";
import { hold, type Player } from "../../testing/players";
import { leanOf, type Weightlifting } from "./rules";

export default (() => (state) =>
  hold(
    leanOf(state) < 0.1 && "left",
    leanOf(state) > -0.1 && "right",
  )) satisfies Player<Weightlifting>;

export const demands: Demands<Weightlifting> = { lags: true };
