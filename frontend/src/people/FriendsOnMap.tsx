import type { VNode } from "preact";
import type { Spot } from "../town/spiral";
import { spotOf } from "../town/spiral";
import { circle } from "./circle";
import { FriendsPin } from "./FriendsPin";
import css from "./FriendsPin.module.css";
import { friendsByTile } from "./whereabouts";

interface FriendsOnMapProps {
  round: number;
  place: (spot: Spot) => { x: number; y: number };
}

/** Friends' faces over the places that they are in, on Lite's map. */
export default function FriendsOnMap({ round, place }: FriendsOnMapProps): VNode {
  return (
    <>
      {friendsByTile(circle.value, round).map(({ tile, friends }) => {
        const { x, y } = place(spotOf(tile));
        return (
          <div key={tile} class={css.onMap} style={{ translate: `${x}px ${y}px` }}>
            <FriendsPin friends={friends} tile={tile} />
          </div>
        );
      })}
    </>
  );
}
