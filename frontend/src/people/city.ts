/** Friends' faces over the places that they are in. */
import { h } from "preact";
import type { Layer } from "../city/layer";
import { circle } from "./circle";
import { FriendsPin } from "./FriendsPin";

const friendsOverPlaces: Layer = (city) => {
  city.watch(() => {
    const mine = circle.value;
    if (mine?.round !== city.round) return;
    const tiles = new Set(mine.friends.flatMap(({ spot }) => (spot ? [spot.tile] : [])));
    const unpins = [...tiles].map((tile) => {
      const friends = mine.friends.filter(({ spot }) => spot?.tile === tile);
      return city.pin(h(FriendsPin, { friends, tile }), tile);
    });
    return () => {
      for (const unpin of unpins) unpin();
    };
  });
};

export default friendsOverPlaces;
