/** Friends' faces over the places that they are in. */
import { h } from "preact";
import type { Layer } from "../city/layer";
import { circle } from "./circle";
import { FriendsPin } from "./FriendsPin";
import { friendsByTile } from "./whereabouts";

const friendsOverPlaces: Layer = (city) => {
  city.watch(() => {
    const unpins = friendsByTile(circle.value, city.round).map((gathering) =>
      city.pin(h(FriendsPin, gathering), gathering.tile),
    );
    return () => {
      for (const unpin of unpins) unpin();
    };
  });
};

export default friendsOverPlaces;
