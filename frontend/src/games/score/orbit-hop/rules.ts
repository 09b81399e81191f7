import { angleOf, clamp, cos, distance, mix, type Point, sin } from "../../engine/exact";
import { award, cue, type Rules, type State } from "../../engine/rules";

const FLIGHT_SPEED = 9;
export const LONGEST_FLIGHT = 42;
/** Where on the stage the planet in orbit comes to rest. */
const HOME_Y = 400;

export interface Planet extends Point {
  orbit: number;
  sway: number;
  number: number;
}

export interface PlanetHopper extends State {
  /** The one being orbited, then the next two. */
  planets: Planet[];
  angle: number;
  /** 1 is clockwise, -1 the other way. */
  way: number;
  /** Radians flown round this planet. */
  circled: number;
  flight: (Point & { age: number }) | null;
  /** Added to a height in space to give a height on the stage. */
  scroll: number;
  lives: number;
}

export function placeOf({ x, y, sway, number }: Planet, tick: number): Point {
  return { x: x + sway * sin(tick / 34 + number), y };
}

export function headingOf({ angle, way }: PlanetHopper): Point {
  return { x: -way * sin(angle) * FLIGHT_SPEED, y: way * cos(angle) * FLIGHT_SPEED };
}

export function shipAt({ planets: [home], angle, tick, flight }: PlanetHopper): Point {
  const { x, y } = placeOf(home, tick);
  return flight ?? { x: x + home.orbit * cos(angle), y: y + home.orbit * sin(angle) };
}

function planetAfter({ dice }: State, last: Planet): Planet {
  const number = last.number + 1;
  const sway = clamp((number - 6) * 4, 0, 40);
  const orbit = Math.max(36, 62 - number * 1.3);
  return {
    x: dice.whole(80 + sway, 280 - sway),
    y: last.y - dice.whole(175, 215),
    orbit,
    sway,
    number,
  };
}

function arrive(state: PlanetHopper, ship: Point, planet: Point): void {
  const heading = headingOf(state);
  const [x, y] = [ship.x - planet.x, ship.y - planet.y];
  const isFirstLap = state.circled < 2 * Math.PI;
  award(state, isFirstLap ? 6 : 3, isFirstLap ? "swift" : "arrive", ship.x, ship.y + state.scroll);
  state.way = x * heading.y - y * heading.x > 0 ? 1 : -1;
  state.angle = angleOf(x, y);
  state.circled = 0;
  state.flight = null;
  state.planets = [...state.planets.slice(1), planetAfter(state, state.planets[2])];
}

function fly(state: PlanetHopper, flight: Point & { age: number }): void {
  const heading = headingOf(state);
  flight.x += heading.x;
  flight.y += heading.y;
  flight.age += 1;
  const next = placeOf(state.planets[1], state.tick);
  if (distance(flight, next) < state.planets[1].orbit + 4) arrive(state, flight, next);
  else if (flight.age === LONGEST_FLIGHT) {
    cue(state, "lost", 180, 270, "Lost in space");
    state.lives -= 1;
    state.over = state.lives === 0;
    state.flight = null;
  }
}

export default {
  init(start) {
    const first = { x: 180, y: HOME_Y, orbit: 62, sway: 0, number: 0 };
    const second = planetAfter(start, first);
    const planets = [first, second, planetAfter(start, second)];
    return { ...start, planets, angle: 0, way: 1, circled: 0, flight: null, scroll: 0, lives: 4 };
  },

  step(state, input) {
    state.scroll = mix(state.scroll, HOME_Y - state.planets[0].y, 0.14);
    if (state.flight) fly(state, state.flight);
    else if (input.pressed("touch")) {
      state.flight = { ...shipAt(state), age: 0 };
      cue(state, "launch", state.flight.x, state.flight.y + state.scroll);
    } else {
      const pace = Math.min(0.115, 0.07 + state.planets[0].number * 0.002);
      state.angle += state.way * pace;
      state.circled += pace;
    }
  },
} satisfies Rules<PlanetHopper>;
