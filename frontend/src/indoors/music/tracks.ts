import type { Schemas } from "../../shell";

export type TrackId = Schemas["TrackWanted"]["track"];

/** One bar of sixteen steps a part. A dot rests, and a digit is a note of the bar's chord. */
export interface Track {
  name: string;
  about: string;
  kick: string;
  clap: string;
  hat: string;
  bass: string;
  keys: string;
  wave: OscillatorType;
  /** One a bar, as MIDI notes. */
  chords: number[][];
}

export const RESIDENT_TRACK: TrackId = "afrobeats";

export const TRACKS: Record<TrackId, Track> = {
  afrobeats: {
    name: "Island Traffic",
    about: "Afrobeats",
    kick: "x...x...x...x...",
    clap: "...x..x....x..x.",
    hat: "x.xxx.x.x.xxx.x.",
    bass: "0..0..2...0.1...",
    keys: "2..1..0.2..1.2..",
    wave: "triangle",
    chords: [
      [57, 60, 64],
      [53, 57, 60],
      [60, 64, 67],
      [55, 59, 62],
    ],
  },
  amapiano: {
    name: "Log Drum Sunday",
    about: "Amapiano",
    kick: "x.......x.......",
    clap: "......x.....x..x",
    hat: "xxxxxxxxxxxxxxxx",
    bass: "...0..0..00.2.10",
    keys: "0.1.2.....2..1..",
    wave: "sine",
    chords: [
      [54, 57, 64],
      [54, 57, 61],
      [50, 57, 61],
      [52, 56, 59],
    ],
  },
  disco: {
    name: "Mirror Ball",
    about: "Disco",
    kick: "x...x...x...x...",
    clap: "....x.......x...",
    hat: "..xx..xx..xx..xx",
    bass: "0.2.0.2.0.2.0.1.",
    keys: ".22..1.2.22..0.1",
    wave: "sawtooth",
    chords: [
      [50, 53, 60],
      [55, 59, 65],
      [50, 53, 60],
      [57, 61, 64],
    ],
  },
  house: {
    name: "Last Train Home",
    about: "House",
    kick: "x...x...x...x..x",
    clap: "....x.......x...",
    hat: "..x...x...x...x.",
    bass: "..0...0...0...00",
    keys: "012.012.012.0121",
    wave: "square",
    chords: [
      [53, 56, 60],
      [49, 53, 56],
      [56, 60, 63],
      [51, 55, 58],
    ],
  },
};
