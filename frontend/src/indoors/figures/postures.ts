/** How a body is held, as angles in radians. Pure, so that tests can compare postures. */

export type Bend = readonly [nod: number, turn: number, lean: number];
export type Limb = readonly [forward: number, out: number, bend: number, twist?: number];

export interface Posture {
  hips?: Bend;
  waist?: Bend;
  chest?: Bend;
  head?: Bend;
  /** Left, then right. */
  arms: readonly [Limb, Limb];
  legs: readonly [Limb, Limb];
  /** Metres that the hips move to the left, and that the feet leave the floor. */
  sway?: number;
  hop?: number;
  /** A turn of the whole body. */
  spin?: number;
}

const { sin, max, PI } = Math;

export const both = (limb: Limb): [Limb, Limb] => [limb, limb];
/** `sign` is 1 for the left and -1 for the right. */
export const each = (limb: (sign: number) => Limb): [Limb, Limb] => [limb(1), limb(-1)];

/** Breathing, and now and then a look round. */
export function standing(seconds: number): Posture {
  const breath = sin(seconds * 1.7);
  const glance = sin(seconds * 0.5) ** 3;
  return {
    chest: [-0.025 * breath, glance * 0.15, 0],
    head: [0.02 * breath, glance * 0.7, 0],
    arms: both([0.04, 0.1 + 0.015 * breath, 0.2]),
    legs: both([0, 0.04, 0]),
    sway: 0.012 * sin(seconds * 0.7),
  };
}

export function talking(seconds: number): Posture {
  const keenness = max(0, sin(seconds * 0.8));
  return {
    ...standing(seconds),
    head: [0.08 * sin(seconds * 3.1), 0.1 * sin(seconds), 0.05],
    arms: each((sign) => [
      0.3 * keenness,
      0.16,
      0.3 + keenness * (1.2 + 0.4 * sin(seconds * 4 + sign)),
      0.4,
    ]),
  };
}

export function sitting(seconds: number): Posture {
  return {
    ...standing(seconds),
    arms: both([0.35, 0.05, 0.85, -0.3]),
    legs: both([PI / 2, 0.08, PI / 2]),
    sway: 0,
  };
}

export function walking(seconds: number): Posture {
  const phase = seconds * 11;
  return {
    chest: [0.08, -0.15 * sin(phase), 0],
    arms: each((sign) => [-0.6 * sign * sin(phase), 0.1, 0.6]),
    legs: each((sign) => [
      0.15 + 0.55 * sign * sin(phase),
      0.02,
      0.2 + 0.8 * max(0, sign * Math.cos(phase)),
    ]),
  };
}

/** One hand on the record, and one on the headphones. */
export function mixing(beat: number): Posture {
  const dip = 0.5 + 0.5 * Math.cos(2 * PI * beat);
  return {
    chest: [0.2, 0, 0],
    head: [0.3 * dip, 0, -0.15],
    arms: [
      [0.7, 0.9, 2.5],
      [0.8 + 0.12 * sin(4 * PI * beat), 0.15, 0.7],
    ],
    legs: both([0.2 * dip, 0.1, 0.4 * dip]),
  };
}

/** The right hand carries an order, and lifts it to the mouth every few seconds. */
export function holding(posture: Posture, seconds: number): Posture {
  const sip = max(0, sin(seconds * 1.1)) ** 6;
  return {
    ...posture,
    arms: [posture.arms[0], [0.3 + 0.6 * sip, 0.05, 1.3 + 0.8 * sip, -0.5 * sip]],
  };
}
