/** The eight dances. Each is a posture for every moment, counted in beats, and repeats in four. */
import type { Move } from "../dances";
import { both, each, type Limb, type Posture } from "./postures";

const { sin, cos, max, min, PI } = Math;

/** 1 on each beat, and 0 between. */
const pulse = (beat: number): number => 0.5 + 0.5 * cos(2 * PI * beat);
/** To the left on one beat, and to the right on the next. */
const swing = (beat: number): number => cos(PI * beat);
/** A leg bent so that the foot stays under the hip. */
const crouch = (depth: number, out: number): Limb => [depth, out, depth * 2];

export const MOVES: Record<Move, (beat: number) => Posture> = {
  groove: (beat) => ({
    sway: 0.1 * swing(beat),
    waist: [0, 0, 0.14 * swing(beat)],
    chest: [0.08, 0.3 * swing(beat), 0],
    head: [0.2 * pulse(beat), 0, -0.12 * swing(beat)],
    arms: each((sign) => [0.15 + 0.45 * sign * swing(beat), 0.3, 1.6]),
    legs: each((sign) => crouch(0.15 + 0.22 * pulse(beat), 0.14 - 0.11 * sign * swing(beat))),
  }),

  hands_up: (beat) => ({
    hop: 0.16 * (1 - pulse(beat)),
    chest: [-0.12, 0, 0.12 * swing(beat)],
    head: [-0.25, 0, 0],
    arms: each((sign) => [0, 2.6 + 0.25 * sign * swing(beat), 0.5 * pulse(beat)]),
    legs: both(crouch(0.35 * pulse(beat), 0.1)),
  }),

  // Wrists crossed in front, over a wide, half-galloping step.
  shaku_shaku: (beat) => ({
    sway: 0.08 * swing(beat),
    waist: [0.2, 0, 0],
    chest: [0.1, 0.25 * swing(beat), 0.12 * swing(beat)],
    head: [-0.2, 0, 0],
    arms: each((sign) => [0.85 + 0.3 * pulse(beat) + 0.08 * sign, -0.2, 0.75, -0.9]),
    legs: each((sign) => crouch(0.35 + 0.45 * max(0, sign * swing(beat)), 0.32)),
  }),

  disco_point(beat) {
    const up = (1 + swing(beat)) / 2;
    return {
      sway: 0.11 * swing(beat),
      waist: [0.2 * (1 - up), 0, 0.16 * swing(beat)],
      head: [0.3 - 0.6 * up, 0.4 - 0.9 * up, 0],
      arms: [
        [-0.2, 0.75, 1.5, -1.4],
        [0.6 * (1 - up), -0.6 + 3.1 * up, 0.05],
      ],
      legs: [crouch(0.1, 0.2 - 0.12 * swing(beat)), crouch(0.25 * up, 0.2 + 0.12 * swing(beat))],
    };
  },

  // One wave, which reaches each joint a little later than the one above it.
  body_wave(beat) {
    const wave = (delay: number): number => sin(PI * beat - delay);
    return {
      head: [0.3 * wave(0), 0, 0],
      chest: [0.4 * wave(1), 0, 0],
      waist: [0.35 * wave(2.4), 0, 0],
      hips: [0.18 * wave(3.8), 0, 0],
      arms: each((sign) => [0, 1.4 + 0.35 * sign * wave(1), 0.5 + 0.5 * sign * wave(2), 1.5]),
      legs: both(crouch(0.25 + 0.2 * wave(4.6), 0.1)),
    };
  },

  // One shoulder rolls its bent arm round, and the knee on that side follows.
  gwara_gwara(beat) {
    const [round, up] = [sin(2 * PI * beat), cos(2 * PI * beat)];
    return {
      sway: 0.06 * round,
      waist: [0.25, 0.25 * round, -0.15],
      chest: [0.1, 0.2 * round, -0.18 * up],
      head: [-0.15, -0.4, 0.2],
      arms: [
        [-0.3, 0.25, 0.3],
        [0.5 + 0.45 * round, 1.1 + 0.35 * up, 1.7, -1.1],
      ],
      legs: [crouch(0.4, 0.2), [0.55 + 0.15 * up, 0.38 + 0.2 * round, 1, 0.4 * round]],
    };
  },

  // Two quick stamps a beat, and a kick to end the bar.
  legwork(beat) {
    const kick = max(0, sin(PI * ((beat % 4) - 3))) * Number(beat % 4 > 3);
    const lift = (sign: number): number => max(0, sign * cos(2 * PI * beat));
    return {
      waist: [0.45 - 0.6 * kick, 0, 0],
      head: [-0.25, 0, 0],
      arms: each((sign) => [0.5 + 0.3 * lift(-sign), 0.15 + 0.9 * kick, 0.9, -0.7]),
      legs: [
        crouch(0.3 + 0.7 * lift(1), 0.1),
        [0.3 + 0.7 * lift(-1) + kick, 0.1, (0.6 + 1.2 * lift(-1)) * (1 - kick)],
      ],
    };
  },

  // Two beats to go round on one leg, and two to show off.
  spin(beat) {
    const turned = min(1, (beat % 4) / 2);
    const whirl = sin(PI * turned);
    return {
      spin: PI * (1 - cos(PI * turned)),
      hop: 0.05 * whirl,
      chest: [-0.1, 0, 0.1 * swing(beat)],
      arms: [
        [0, 1.2 + 1.5 * whirl, 0.2 + 0.7 * whirl, -1.5],
        [0, 1.2 + 0.3 * whirl, 0.2],
      ],
      legs: [
        crouch(0.2 * pulse(beat) * (1 - whirl), 0.03),
        [0.9 * whirl, 0.2 + 0.4 * whirl, 1.8 * whirl],
      ],
    };
  },
};
