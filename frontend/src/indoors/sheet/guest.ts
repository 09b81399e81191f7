import type { Schemas } from "../../shell";

const AT_EASE = {
  at: null,
  uniform: null,
  seat: null,
  seated_until: 0,
  move: null,
  partner: null,
  holding: null,
  track: null,
  track_at: 0,
};

/** A made-up player, for pictures, benchmarks and tests. */
export function guest(id: string, pose: Partial<Schemas["Pose"]> = {}): Schemas["Occupant"] {
  return { id, name: id, avatar: null, pose: { ...AT_EASE, ...pose } };
}
