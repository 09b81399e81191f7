import { type Player, rest, touch } from "../../testing/players";
import type { Ricochet } from "./rules";

export default (() =>
  ({ answer, tick }) =>
    tick % 70 === 69 ? rest : touch(answer.x, answer.y)) satisfies Player<Ricochet>;
