import { cos, type Point, sin } from "../../engine/exact";
import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const MIDDLE = { x: 180, y: 280 };
/** Distances along a road are from the middle of the junction, and negative before it. */
export const STOP_LINE = -82;
export const PATIENCE = seconds(7);
const BOX = 46;
const LONGEST_QUEUE = 3;
const LIVES = 4;

export interface Car {
  /** Clockwise from the west. */
  road: number;
  along: number;
  waved: boolean;
  isLorry: boolean;
  waited: number;
  paint: number;
}

export interface TrafficWarden extends State {
  cars: Car[];
  nextAt: number;
  lives: number;
  pointing: number;
}

export function spotOf(road: number, along: number): Point {
  const [across, down] = [cos((road * Math.PI) / 2), sin((road * Math.PI) / 2)];
  return { x: MIDDLE.x + along * across - 23 * down, y: MIDDLE.y + along * down + 23 * across };
}

function arrive(state: TrafficWarden, road: number): void {
  const { dice, cars, tick } = state;
  if (cars.filter((car) => car.road === road && !car.waved).length >= LONGEST_QUEUE) return;
  const isLorry = tick > seconds(10) && dice.chance(0.25);
  cars.push({ road, along: -290, waved: false, isLorry, waited: 0, paint: dice.whole(0, 3) });
}

/** Cars come two at a time, on roads that cross, so one always has to wait. */
function sendTraffic(state: TrafficWarden): void {
  arrive(state, state.dice.pick([0, 2]));
  arrive(state, state.dice.pick([1, 3]));
  state.nextAt = state.tick + Math.max(30, 84 - state.tick / 26);
}

function remove(state: TrafficWarden, gone: Car[], why: "crash" | "horn"): void {
  const { x, y } = spotOf(gone[0].road, gone[0].along);
  state.cars = state.cars.filter((car) => !gone.includes(car));
  state.lives -= 1;
  state.over = state.lives <= 0;
  cue(state, why, x, y, why === "crash" ? "Crash!" : "Gave up");
}

function drive(state: TrafficWarden): void {
  const stops = [STOP_LINE, STOP_LINE, STOP_LINE, STOP_LINE];
  for (const car of state.cars) {
    const before = car.along;
    car.along = car.waved
      ? before + (car.isLorry ? 4 : 7)
      : Math.max(before, Math.min(before + 7, stops[car.road]));
    stops[car.road] = Math.min(STOP_LINE, car.along - 58);
    if (car.along === STOP_LINE) car.waited += 1;
    if (before < BOX && car.along >= BOX) award(state, 3, "through", MIDDLE.x, MIDDLE.y);
    if (car.waited > PATIENCE && !car.waved) remove(state, [car], "horn");
  }
  const crossing = state.cars.filter((car) => Math.abs(car.along) < BOX);
  if (crossing.some((car) => (car.road + crossing[0].road) % 2 === 1))
    remove(state, crossing, "crash");
  if (state.tick % 10 === 0) state.cars = state.cars.filter((car) => car.along < 300);
}

function wave(state: TrafficWarden, tap: Point): void {
  const [across, down] = [tap.x - MIDDLE.x, tap.y - MIDDLE.y];
  const road = Math.abs(across) > Math.abs(down) ? (across < 0 ? 0 : 2) : down < 0 ? 1 : 3;
  const car = state.cars.find((each) => each.road === road && !each.waved);
  if (!car || car.along < STOP_LINE - 60) return;
  car.waved = true;
  state.pointing = road;
  cue(state, "whistle", tap.x, tap.y);
}

export default {
  init: (start) => ({ ...start, cars: [], nextAt: 0, lives: LIVES, pointing: 0 }),

  step(state, input) {
    if (state.tick >= state.nextAt) sendTraffic(state);
    if (input.pressed("touch")) wave(state, input);
    drive(state);
  },
} satisfies Rules<TrafficWarden>;
