/** A day lasts two rounds: an even one runs from morning to night, and an odd one back. */

import { Color } from "three";
import { mix } from "../../games/engine/exact";

const ROUND_SECONDS = 3600;

export const TIMES = { morning: 0, noon: 0.35, sunset: 0.78, night: 1.1, dawn: 1.6 };

const COLORS = ["zenith", "haze", "sun", "ambient"] as const;
const AMOUNTS = ["sunPower", "ambientPower", "bearing", "elevation", "night"] as const;
type Moment<Hue> = Record<(typeof COLORS)[number], Hue> & Record<(typeof AMOUNTS)[number], number>;
export type Daylight = Moment<Color>;

const MORNING: Moment<number> = {
  zenith: 0x4fa8f5,
  haze: 0xd9efff,
  sun: 0xffedcf,
  ambient: 0xd3e3ff,
  sunPower: 2.75,
  ambientPower: 1.4,
  bearing: 1.85,
  elevation: 0.7,
  night: 0,
};
const NOON = {
  ...MORNING,
  zenith: 0x3d9df5,
  sun: 0xfff5e0,
  sunPower: 2.4,
  bearing: -0.3,
  elevation: 0.9,
};
const AFTERNOON = { ...MORNING, haze: 0xf6efdc, sun: 0xffe2b4, bearing: -0.6, elevation: 0.65 };
const SUNSET: Moment<number> = {
  zenith: 0x7f78d8,
  haze: 0xffc9a3,
  sun: 0xffb877,
  ambient: 0xcfc6f5,
  sunPower: 3,
  ambientPower: 1.5,
  bearing: -0.7,
  elevation: 0.36,
  night: 0.3,
};
const DUSK: Moment<number> = {
  zenith: 0x2b2a78,
  haze: 0xa56aa0,
  sun: 0xe79cc0,
  ambient: 0x9a92ea,
  sunPower: 0.9,
  ambientPower: 1.15,
  bearing: -0.75,
  elevation: 0.4,
  night: 0.85,
};
// Far brighter than a real night, since half of all visits see it.
const NIGHT: Moment<number> = {
  zenith: 0x0b1038,
  haze: 0x2b3478,
  sun: 0x9db4ff,
  ambient: 0x7280e0,
  sunPower: 0.75,
  ambientPower: 0.95,
  bearing: -0.3,
  elevation: 0.8,
  night: 1,
};
const FIRST_LIGHT = { ...DUSK, haze: 0x9a7cb8, bearing: 1.9 };
const SUNRISE = { ...SUNSET, zenith: 0x6f9be8, haze: 0xffd3bd, sun: 0xffbf8f, bearing: 1.95 };

const DAY: [number, Moment<number>][] = [
  [TIMES.morning, MORNING],
  [TIMES.noon, NOON],
  [0.62, AFTERNOON],
  [TIMES.sunset, SUNSET],
  [0.9, DUSK],
  [1, NIGHT],
  [1.32, { ...NIGHT, bearing: 1.5 }],
  [1.47, FIRST_LIGHT],
  [TIMES.dawn, SUNRISE],
  [1.8, { ...MORNING, bearing: 1.9, elevation: 0.55 }],
  [2, MORNING],
];

/** From 0 up to 2, in rounds. */
export function timeOfDay(epochSeconds: number): number {
  return (epochSeconds / ROUND_SECONDS) % 2;
}

export function daylightAt(time: number, gloom: number): Daylight {
  const next = DAY.findIndex(([at]) => at > time);
  const [[from, earlier], [to, later]] = [DAY[next - 1], DAY[next]];
  const share = (time - from) / (to - from);
  const light = {} as Daylight;
  for (const name of AMOUNTS) light[name] = mix(earlier[name], later[name], share);
  for (const name of COLORS) {
    const color = new Color(earlier[name]).lerp(new Color(later[name]), share);
    const grey = (color.r + color.g + color.b) / 3;
    light[name] = color.lerp(new Color(grey * 0.8, grey * 0.88, grey), gloom);
  }
  light.sunPower *= 1 - gloom;
  light.night = Math.max(light.night, gloom - 0.25);
  return light;
}
