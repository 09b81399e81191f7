import type { Demands } from "../../testing/person";
import { aiming } from "../../testing/thumb";
import type { Ricochet } from "./rules";

export default aiming<Ricochet>(30, ({ answer, flown }) => (flown === null ? answer : null));

export const demands: Demands<Ricochet> = {
  news: (state) => state.room,
  study: () => 2.5,
  misjudges: 9,
};
