import { h } from "preact";
import type { City, Layer, Undo } from "../city/layer";
import { serverTime } from "../shell";
import { lotAt, lotOn } from "../town/layout";
import { isRoad, middleOf, SIDES } from "../town/lot";
import type { Spot } from "../town/spiral";
import { EventPin } from "./EventPin";
import { liveEvent, liveEventId, type WorldEvent } from "./live";
import { SolidStage } from "./SolidStage";
import { SCENES } from "./scenes";

const TILES_AWAY = [0, 1, 2];
const PIN_ABOVE_ROOF = 1;

/** Set the stage in the nearest street to the event's place, facing away from it. */
function stageOutside(city: City, tile: number): { stage: SolidStage; setback: number } {
  const lot = lotAt(city.round, tile);
  const middle = middleOf(lot);
  const pitches = TILES_AWAY.flatMap((away) =>
    [SIDES[lot.facing], ...SIDES].map((side) => {
      const setback = lot.size / 2 + 0.5 + away;
      return { side, setback, x: middle.x + side.x * setback, z: middle.z + side.z * setback };
    }),
  );
  const isInStreet = ({ x, z }: Spot) =>
    isRoad(lotOn(city.round, { x: Math.round(x), z: Math.round(z) }).kind);
  const { side, setback, x, z } = pitches.find(isInStreet) ?? pitches[0];
  const stage = new SolidStage();
  stage.position.set(x, 0.02, z);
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
  // Far enough back to take in what happens over the roof.
  const onShow = () => city.flyTo(stage.position, 4 + setback + 1.6 * overhead.y, stage.rotation.y);
  const pin = h(EventPin, { onShow });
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
