/** How street traffic keeps out of the way of the vehicle that the player rides in. */
import { MathUtils, type Object3D } from "three";

/** Set for as long as a ride is on the road. */
export const rightOfWay: { vehicle?: Object3D } = {};

/** A heading of 0 looks along +z. */
export interface Motion {
  x: number;
  z: number;
  heading: number;
}

const HALF_WIDTH = 0.065;
/** The longest ride, which is the bus. */
const RIDE_HALF_LENGTH = 0.22;
const CLEARED_AHEAD = 1.1;
const CLEARED_BEHIND = 0.2;
const MARGIN = 0.05;
const HURRY = 3;

/**
 * What is in the ride's way hurries out of it, and what is about to be waits. A ride can skip
 * ahead or turn sharply onto a car, which then shrinks out of sight until it is clear.
 */
export function giveWay(
  ride: Motion,
  other: Motion,
  halfLength: number,
): { pace: number; size: number } {
  const [dx, dz] = [other.x - ride.x, other.z - ride.z];
  const [sin, cos] = [Math.sin(ride.heading), Math.cos(ride.heading)];
  const [aside, ahead] = [dx * cos - dz * sin, dx * sin + dz * cos];
  const turn = other.heading - ride.heading;
  const [across, along] = [Math.abs(Math.sin(turn)), Math.abs(Math.cos(turn))];
  const sideGap = Math.abs(aside) - HALF_WIDTH * (1 + along) - halfLength * across;
  const endGap = Math.abs(ahead) - RIDE_HALF_LENGTH - halfLength * along - HALF_WIDTH * across;
  const size = MathUtils.clamp(1 + (Math.max(sideGap, endGap) - 0.02) / MARGIN, 0, 1);

  if (endGap > (ahead > 0 ? CLEARED_AHEAD : CLEARED_BEHIND)) return { pace: 1, size };
  if (sideGap < MARGIN / 2) {
    const isFollowing = ahead < 0 && Math.cos(turn) > 0;
    return { pace: isFollowing ? 0 : HURRY, size };
  }
  const isCrossing = across > 0.5 && aside * Math.sin(turn) < 0 && sideGap < 4 * MARGIN;
  return { pace: isCrossing ? 0 : 1, size };
}
