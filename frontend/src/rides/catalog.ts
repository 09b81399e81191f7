import type { Schemas } from "../shell";

export type Ride = Schemas["RideRequest"]["ride"];

interface Listing {
  label: string;
  blurb: string;
  /** The notes, in hertz, that it sets off to. */
  horn: number[];
}

export const RIDES: Record<Ride, Listing> = {
  balloon: { label: "Balloon", blurb: "Drop in anywhere", horn: [262, 330, 392, 523] },
  train: { label: "Train", blurb: "Out to the halts", horn: [466, 370, 370] },
  monorail: { label: "Monorail", blurb: "Over the rooftops", horn: [659, 523, 784] },
  bus: { label: "Bus", blurb: "See the sights", horn: [1319, 1319] },
  car: { label: "Car", blurb: "Never the same way", horn: [415, 415] },
  boat: { label: "Boat", blurb: "A slow cruise", horn: [131, 131, 131] },
  ferris_wheel: { label: "Ferris wheel", blurb: "Twice round", horn: [523, 659, 784, 659, 523] },
  water_slide: { label: "Water slide", blurb: "Hold on tight", horn: [988, 784, 587, 392] },
};
