import { signal } from "@preact/signals";
import { render } from "preact";
import { Color } from "three";
import { avatarOf } from "../../avatar/known";
import { type Avatar, HAIR_COLOURS, OUTFIT_COLOURS, SKINS } from "../../avatar/options";
import type { City, Undo } from "../../city/layer";
import { rightOfWay } from "../../city/life/givingWay";
import { TOWN_TRAIN } from "../../city/life/train";
import { myId, reducedMotion, toast } from "../../shell";
import { openDialogs } from "../../shell/ui/modals";
import type { Ride } from "../catalog";
import { JOURNEYS } from "../journeys";
import { addModel, type Passenger, type Stagehand } from "../journeys/journey";
import { getOff } from "../riding";
import { lineside } from "./lineside";
import { type Dashboard, RideBar } from "./RideBar";
import { RideCamera } from "./RideCamera";

/** A ride skips ahead by one of these, and is shown as this many stills under reduced motion. */
const LEGS = 8;
/** A longer gap between frames was a pause, and the ride waits through it. */
const LONGEST_STEP_SECONDS = 1;

/** Runs one ride until it ends or is undone. */
export function startRide(town: City, ride: Ride): Undo {
  const { city, keep, undoAll } = borrow(town);
  const journey = JOURNEYS[ride](city, asPassenger(avatarOf(myId.peek() ?? "")));
  const cab = journey.views.onBoard.cab && addModel(city, journey.views.onBoard.cab);
  if (cab) cab.castShadow = false;
  rightOfWay.vehicle = journey.onRoad;
  keep(() => delete rightOfWay.vehicle);
  const leg = journey.seconds / LEGS;
  let [seconds, lastFrame] = [0, performance.now()];

  keep(town.takeCamera());
  const camera = new RideCamera(town);
  keep(() => camera.release());
  if (ride === "balloon") keep(town.allowPlaceTaps());
  if (ride === "train") keep(hide(town, TOWN_TRAIN));
  const growCountry = ride === "train" || ride === "balloon" ? lineside(city) : null;

  const dashboard: Dashboard = {
    ride,
    caption: signal(""),
    percent: signal(0),
    isOnBoard: signal(false),
    skip() {
      seconds += leg;
      camera.cut();
    },
  };
  const bar = document.createElement("div");
  town.renderer.domElement.after(bar);
  render(<RideBar {...dashboard} />, bar);
  keep(() => {
    render(null, bar);
    bar.remove();
  });

  // A duel or a sheet has the device to itself, and the ride is still there afterwards.
  keep(town.watch(() => (openDialogs.value.length > 0 ? town.pause() : undefined)));
  keep(
    town.onFrame(() => {
      const step = Math.min((performance.now() - lastFrame) / 1000, LONGEST_STEP_SECONDS);
      lastFrame = performance.now();
      seconds += step;
      if (seconds >= journey.seconds) {
        toast("That's the end of the ride.", "good");
        return getOff();
      }
      const isStill = reducedMotion();
      const seat = journey.moveTo(isStill ? (Math.floor(seconds / leg) + 0.5) * leg : seconds);
      if (isStill) camera.cut();
      const view = dashboard.isOnBoard.peek() ? journey.views.onBoard : journey.views.outside;
      camera.follow(isStill ? { ...seat, roll: 0 } : seat, view, step);
      if (cab) {
        cab.visible = view === journey.views.onBoard;
        cab.position.copy(town.camera.position);
        cab.rotation.y = camera.heading;
      }
      growCountry?.(seat.at);
      dashboard.caption.value = seat.caption;
      dashboard.percent.value = Math.round((100 * seconds) / journey.seconds);
    }),
  );
  return undoAll;
}

function asPassenger(avatar: Avatar): Passenger {
  const [skin, hair, shirt] = [
    SKINS[avatar.skin],
    HAIR_COLOURS[avatar.hair_colour],
    OUTFIT_COLOURS[avatar.outfit_colour],
  ].map((css) => new Color(css).getHex());
  return { skin, hair: avatar.hair === "bald" ? skin : hair, shirt };
}

/** The city, with a note kept of all that is added to it. */
function borrow(town: City) {
  const undos: Undo[] = [];
  const keep = (undo: Undo): Undo => {
    undos.push(undo);
    return undo;
  };
  const city: Stagehand = {
    round: town.round,
    tiles: town.tiles,
    material: town.material,
    look: (seed) => town.look(seed),
    topOf: (tile) => town.topOf(tile),
    add: (object) => keep(town.add(object)),
    replaceLot: (tile, model) => keep(town.replaceLot(tile, model)),
  };
  const undoAll = () => {
    for (const undo of undos.toReversed()) undo();
  };
  return { city, keep, undoAll };
}

function hide(town: City, name: string): Undo {
  const objects = town.scene.getObjectsByProperty("name", name);
  for (const object of objects) object.visible = false;
  return () => {
    for (const object of objects) object.visible = true;
  };
}
