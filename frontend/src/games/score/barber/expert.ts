import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { type Barber, CLIPPER_LIFT } from "./rules";

export default (() => (state) => {
  const tuft = state.blade ? null : state.hair.find((each) => each && !each.stays);
  return tuft ? touch(tuft.x, tuft.y + CLIPPER_LIFT) : rest;
}) satisfies Player<Barber>;

export const demands: Demands<Barber> = {
  news: (state) => state.client,
  study: () => 0.6,
  misjudges: 4,
};
