import { distance, type Point, range } from "../../engine/exact";
import { award, cue, type Rules, type State } from "../../engine/rules";

// The water lands above the finger, which would otherwise hide the fire.
export const JET_LIFT = 70;
export const MOST_LOST = 4;
/** A fire this fierce spreads next door; at 1 the room is lost. */
const SPREADS_AT = 0.6;
const COLUMNS = 4;
const ROOMS = range(COLUMNS * 4);
const JET_SPEED = 22;

export interface Room extends Point {
  fire: number;
  lost: boolean;
}

export interface FireHose extends State {
  rooms: Room[];
  jet: Point;
  spraying: boolean;
  tank: number;
  nextAt: number;
  lost: number;
}

function ignite(state: FireHose, rooms: Room[]): void {
  const cold = rooms.filter(({ fire, lost }) => fire === 0 && !lost);
  if (cold.length === 0) return;
  const room = state.dice.pick(cold);
  room.fire = state.dice.between(0.2, 0.4);
  cue(state, "flare", room.x, room.y);
}

function burn(state: FireHose, room: Room): void {
  if (state.spraying && distance(room, state.jet) < 36) {
    room.fire = Math.max(0, room.fire - 0.036);
    if (room.fire === 0) award(state, 4, "doused", room.x, room.y);
    return;
  }
  const before = room.fire;
  room.fire += 0.0026;
  if (before < SPREADS_AT && room.fire >= SPREADS_AT) {
    ignite(
      state,
      state.rooms.filter((other) => distance(room, other) < 85),
    );
  }
  if (room.fire < 1) return;
  room.fire = 0;
  room.lost = true;
  state.lost += 1;
  state.over = state.lost >= MOST_LOST;
  cue(state, "gutted", room.x, room.y, "Lost");
}

export default {
  init(start) {
    const rooms = ROOMS.map((index) => {
      return {
        x: 69 + (index % COLUMNS) * 74,
        y: 116 + Math.floor(index / COLUMNS) * 78,
        fire: 0,
        lost: false,
      };
    });
    return {
      ...start,
      rooms,
      jet: { x: 180, y: 300 },
      spraying: false,
      tank: 1,
      nextAt: 10,
      lost: 0,
    };
  },

  step(state, input) {
    const { jet } = state;
    state.spraying = input.held("touch") && state.tank > 0;
    if (input.held("touch")) {
      const aim = { x: input.x, y: input.y - JET_LIFT };
      const share = Math.min(1, JET_SPEED / (distance(jet, aim) || 1));
      jet.x += (aim.x - jet.x) * share;
      jet.y += (aim.y - jet.y) * share;
      state.tank = Math.max(0, state.tank - 0.007);
    } else state.tank = Math.min(1, state.tank + 0.028);
    if (state.tick >= state.nextAt) {
      // Fires break out together, so there is always a choice of which to fight first.
      for (let fire = 0; fire < 2 + state.tick / 900; fire += 1) ignite(state, state.rooms);
      state.nextAt = state.tick + 120 - state.tick / 50;
    }
    for (const room of state.rooms) if (room.fire > 0) burn(state, room);
  },
} satisfies Rules<FireHose>;
