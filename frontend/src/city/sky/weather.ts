import { diceAt, weighted } from "../../town/chance";

/** `gloom` greys the sky and dims the sun; `sight` scales how far one can see. */
export const WEATHERS = {
  clear: { odds: 55, gloom: 0, sight: 1, clouds: 9 },
  cloud: { odds: 21, gloom: 0.15, sight: 0.9, clouds: 22 },
  rain: { odds: 14, gloom: 0.6, sight: 0.7, clouds: 22 },
  fog: { odds: 10, gloom: 0.4, sight: 0.35, clouds: 0 },
};

export type Weather = keyof typeof WEATHERS;

export function weatherOf(round: number): Weather {
  const odds = Object.entries(WEATHERS).map(([name, { odds }]) => [name, odds]);
  return weighted<Weather>(diceAt(round, 0, 0, 7), Object.fromEntries(odds));
}
