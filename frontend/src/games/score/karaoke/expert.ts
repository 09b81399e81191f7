import type { Demands } from "../../testing/person";
import { type Player, rest, touch } from "../../testing/players";
import type { Karaoke } from "./rules";

export default (() =>
  ({ song, tick }) =>
    song[tick] ? touch(40, song[tick]) : rest) satisfies Player<Karaoke>;

export const demands: Demands<Karaoke> = { misjudges: 8 };
