import { clamp, type Point } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const FILM = 10;
// The frame rides above the finger, which would otherwise hide it.
export const LIFT = 95;
export const FRAME = { wide: 62, tall: 50 };
export const LEAP = seconds(0.8);
export const CROUCH = seconds(0.7);
export const WINDING = seconds(1);
export const SPECIES = [
  { name: "Elephant", worth: 8, speed: 0.8 },
  { name: "Giraffe", worth: 10, speed: 1 },
  { name: "Zebra", worth: 12, speed: 1.5 },
  { name: "Lion", worth: 16, speed: 1.9 },
  { name: "Ostrich", worth: 20, speed: 2.7 },
];

export interface Animal extends Point {
  kind: number;
  speed: number;
  /** Counts down to the leap, and below zero while that lasts. */
  leapIn: number;
}

export interface Safari extends State {
  animals: Animal[];
  frame: Point;
  film: number;
  /** How often each species has been photographed. */
  album: number[];
  photo: { subjects: Animal[]; frame: Point; tick: number } | null;
}

export function worthOf({ album }: Safari, { kind }: Animal): number {
  return Math.round(SPECIES[kind].worth / (1 + album[kind] / 2));
}

export function isWinding({ photo, tick }: Safari): boolean {
  return photo !== null && tick < photo.tick + WINDING;
}

/** From 1 in the middle of the frame to 0 at its edge. */
export function framing(frame: Point, animal: Point): number {
  const off = Math.max(
    Math.abs(animal.x - frame.x) / FRAME.wide,
    Math.abs(animal.y - frame.y) / FRAME.tall,
  );
  return clamp((1 - off) * 1.3, 0, 1);
}

function wanderIn(state: Safari): void {
  const { dice, tick } = state;
  const kind = dice.whole(0, Math.min(SPECIES.length - 1, 1 + Math.floor(tick / seconds(5))));
  const way = dice.pick([-1, 1]);
  const speed = way * SPECIES[kind].speed * (1 + tick / seconds(90));
  const animal = {
    kind,
    speed,
    x: 180 - way * 215,
    y: dice.whole(215, 385),
    leapIn: dice.whole(50, 100),
  };
  state.animals = [...state.animals.filter(({ x }) => Math.abs(x - 180) < 230), animal];
  state.animals.sort((one, other) => one.y - other.y);
}

function snap(state: Safari): void {
  const { frame } = state;
  const subjects = state.animals.filter((animal) => framing(frame, animal) > 0);
  let points = 0;
  for (const animal of subjects) {
    points += worthOf(state, animal) * framing(frame, animal) * (animal.leapIn <= 0 ? 2 : 1);
    state.album[animal.kind] += 1;
  }
  state.film -= 1;
  state.photo = { subjects: subjects.map((animal) => ({ ...animal })), frame, tick: state.tick };
  if (subjects.length === 0) cue(state, "blank", frame.x, frame.y, "Just grass");
  else award(state, Math.ceil(points), points >= 24 ? "prize" : "shutter", frame.x, frame.y);
}

export default {
  init: (start) => ({
    ...start,
    animals: [],
    frame: { x: 180, y: 290 },
    film: FILM,
    album: SPECIES.map(() => 0),
    photo: null,
  }),

  step(state, input) {
    if (state.tick % seconds(1.8) === 0) wanderIn(state);
    for (const animal of state.animals) {
      animal.x += animal.speed;
      animal.leapIn -= 1;
      if (animal.leapIn < -LEAP) animal.leapIn = state.dice.whole(seconds(2), seconds(4));
    }
    if (input.held("touch")) state.frame = { x: input.x, y: input.y - LIFT };
    if (isWinding(state)) return;
    if (state.film === 0) state.over = true;
    else if (input.released("touch")) snap(state);
  },
} satisfies Rules<Safari>;
