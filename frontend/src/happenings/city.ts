import { h } from "preact";
import type { City, Layer, Undo } from "../city/layer";
import { serverTime } from "../shell";
import { lotAt, lotOn } from "../town/layout";
import { isRoad, middleOf } from "../town/lot";
import { EventPin } from "./EventPin";
import { liveEvent, liveEventId, type WorldEvent } from "./live";
import { SolidStage } from "./SolidStage";
import { SCENES } from "./scenes";

const SIDES = [
  { x: 0, z: 1 },
  { x: 1, z: 0 },
  { x: -1, z: 0 },
  { x: 0, z: -1 },
];
const PIN_ABOVE_ROOF = 1;

/** Set the stage in the street outside the event's place, facing away from its door. */
function stageOutside(city: City, tile: number): { stage: SolidStage; setback: number } {
  const lot = lotAt(city.round, tile);
  const middle = middleOf(lot);
  const setback = lot.size / 2 + 0.5;
  const beyond = (side: (typeof SIDES)[number]) => ({
    x: middle.x + side.x * setback,
    z: middle.z + side.z * setback,
  });
  const hasRoad = (side: (typeof SIDES)[number]) => {
    const { x, z } = beyond(side);
    return isRoad(lotOn(city.round, { x: Math.round(x), z: Math.round(z) }).kind);
  };
  const side = SIDES.find(hasRoad) ?? SIDES[0];
  const stage = new SolidStage();
  stage.position.set(beyond(side).x, 0.02, beyond(side).z);
  stage.rotation.y = Math.atan2(side.x, side.z);
  return { stage, setback };
}

function perform(city: City, event: WorldEvent): Undo {
  const { stage, setback } = stageOutside(city, event.tile);
  const overhead = city.topOf(event.tile);
  const draw = ({ seconds }: { seconds: number }) => {
    const height = city.topOf(event.tile).y;
    overhead.setY(height + PIN_ABOVE_ROOF);
    stage.empty();
    SCENES[event.scene].draw({
      stage,
      seconds,
      colour: event.colour,
      roof: [0, height, -setback],
      secondsLeft: event.ends_at - serverTime(),
    });
  };
  const pin = h(EventPin, { onShow: () => city.flyTo(stage.position, 11) });
  const undos = [
    city.add(stage),
    city.onFrame(draw),
    city.pin(pin, overhead, { keepInView: true }),
  ];
  city.redraw();
  return () => {
    for (const undo of undos) undo();
  };
}

const worldEvents: Layer = (city) => {
  city.watch(() => {
    // Only the id is watched, so that a grab does not rebuild the scene.
    const event = liveEventId.value ? liveEvent.peek() : null;
    return event ? perform(city, event) : undefined;
  });
};

export default worldEvents;
