import { MathUtils } from "three";

export interface Stop {
  name: string;
  distance: number;
}

interface Progress {
  distance: number;
  isReversing: boolean;
  caption: string;
}

/** Waits at each stop, then eases away to the next. */
export class Timetable {
  readonly seconds: number;
  private readonly legs: { from: Stop; to: Stop; leaves: number; arrives: number }[] = [];

  constructor(stops: readonly Stop[], tilesASecond: number, waitSeconds: number) {
    let clock = waitSeconds;
    stops.slice(1).forEach((to, index) => {
      const from = stops[index];
      const arrives = clock + Math.abs(to.distance - from.distance) / tilesASecond;
      this.legs.push({ from, to, leaves: clock, arrives });
      clock = arrives + waitSeconds;
    });
    this.seconds = clock;
  }

  at(seconds: number): Progress {
    const leg =
      this.legs.find(({ arrives }) => seconds < arrives) ?? this.legs[this.legs.length - 1];
    const { from, to, leaves, arrives } = leg;
    const share = MathUtils.smoothstep(seconds, leaves, arrives);
    const standingAt = share === 0 ? from : share === 1 ? to : null;
    return {
      distance: MathUtils.lerp(from.distance, to.distance, share),
      isReversing: to.distance < from.distance,
      caption: standingAt ? `This is ${standingAt.name}` : `Next stop: ${to.name}`,
    };
  }
}
