import { untracked } from "@preact/signals";
import type { Layer } from "../city/layer";
import { here } from "../places/here";
import { addModel } from "./journeys/journey";
import { drawTrack } from "./journeys/monorail";
import { drawSlide, slideLot } from "./journeys/waterSlide";
import { startRide } from "./onboard/startRide";
import { getOff, trip } from "./riding";

const rides: Layer = (city) => {
  const track = addModel(city, (kit) => drawTrack(kit, city.round));
  track.castShadow = false;
  city.watch(() => {
    track.visible = !city.isBuildingSite.value;
    return track.visible ? city.replaceLot(slideLot(city.round).tile, drawSlide) : undefined;
  });

  city.watch(() => {
    const ride = trip.value?.ride;
    if (!ride) return;
    if (!here.value && !city.isBuildingSite.value) return untracked(() => startRide(city, ride));
    getOff();
  });
  city.onLeave(getOff);
};

export default rides;
