import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { comesBefore, seatAt, type Triage } from "./rules";

export default (() => (state) => {
  if (state.tick % 18 !== 17) return rest;
  const first = state.patients.reduce((best, patient) =>
    comesBefore(patient, best) ? patient : best,
  );
  const { x, y } = seatAt(first.seat);
  return touch(x, y);
}) satisfies Player<Triage>;

export const demands: Demands<Triage> = { choosing: 0.9, slips: () => 0.04 };
