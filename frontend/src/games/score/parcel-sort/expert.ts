import { type Player, rest, touch } from "../../testing/players";
import { NODES, type ParcelSort, SWITCHES } from "./rules";

export default (() => (state) => {
  const node = SWITCHES.find((each) => {
    const parcel = state.parcels.find(({ to }) => to === each);
    return (
      parcel && state.turned[each] !== (each === 1 ? Math.floor(parcel.sack / 2) : parcel.sack) % 2
    );
  });
  return node && state.tick % 4 === 0 ? touch(NODES[node].x, NODES[node].y) : rest;
}) satisfies Player<ParcelSort>;
