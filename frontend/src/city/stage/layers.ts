import type { Layer } from "../layer";
import { air } from "../life/air";
import { billboards } from "../life/billboards";
import { blueprints } from "../life/blueprints";
import { boats } from "../life/boats";
import { famousPlaces } from "../life/famousPlaces";
import { lamplight } from "../life/lamplight";
import { traffic } from "../life/traffic";
import { train } from "../life/train";
import { ghostLights } from "../lights/ghostLights";
import { ambience } from "../sky/ambience";
import { rain } from "../sky/rain";
import type { LiveCity } from "./LiveCity";

const OWN = [
  traffic,
  train,
  boats,
  air,
  rain,
  lamplight,
  blueprints,
  billboards,
  ghostLights,
  ambience,
];

const FEATURES = import.meta.glob<{ default: Layer }>("../../*/city.{ts,tsx}");

export function startLayers(city: LiveCity): void {
  for (const layer of OWN) layer(city);
  // The rest are downloads, which must not hold up the first frame.
  const stop = city.onFrame(() => {
    stop();
    setTimeout(() => {
      void famousPlaces(city);
      for (const load of Object.values(FEATURES)) void load().then((layer) => layer.default(city));
    });
  });
}
