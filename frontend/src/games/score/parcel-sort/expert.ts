import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import { NODES, type Parcel, type ParcelSort, SWITCHES } from "./rules";

export default (() => (state) => {
  const node = SWITCHES.find((each) => {
    const isLeaving = ({ to, share }: Parcel): boolean =>
      Math.floor(to / 2) === each && share < 0.08;
    if (state.parcels.some(isLeaving)) return false;
    const parcel = state.parcels.find(({ to }) => to === each);
    return (
      parcel && state.turned[each] !== (each === 1 ? Math.floor(parcel.sack / 2) : parcel.sack) % 2
    );
  });
  return node && state.tick % 2 === 0 ? touch(NODES[node].x, NODES[node].y) : rest;
}) satisfies Player<ParcelSort>;

export const demands: Demands<ParcelSort> = { choosing: 0.3, slips: () => 0.05 };
