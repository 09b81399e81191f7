import { distance, length } from "../../../games/engine/exact";
import { type Input, type Rules, seconds } from "../../../games/engine/rules";
import { newStick, readStick } from "../../kit/stick";
import { burnDown, gather, tendFire } from "./camp";
import { act, peopleTheLand, wakeGuardians } from "./foes";
import { FIRES, HOME, LANDS, landAt, makeMap, SIDE, TILE, walk } from "./land";
import { announce, fullHealth, hurt, ROLL, type Taevaria, tell } from "./quest";
import { SWING, swing } from "./sword";

export const SQUARES = SIDE / 3;
export const WARMTH = 2 * TILE;
const SPEED = 3.6;

function move(state: Taevaria, input: Input): void {
  const { stick, heading, tick } = state;
  readStick(stick, input);
  const push = length(stick.x, stick.y);
  if (push > 0) {
    heading.x = stick.x / push;
    heading.y = stick.y / push;
  }
  if (input.pressed("other") && tick - state.rolledAt > seconds(0.9)) {
    state.rolledAt = tick;
    tell(state, "whoosh", state);
  }
  if (tick - state.rolledAt < ROLL) {
    walk(state.map, state, heading.x * 8, heading.y * 8);
    return;
  }
  const isSwinging = tick - state.swing.at < SWING;
  const speed = isSwinging ? SPEED * 0.65 : SPEED;
  walk(state.map, state, stick.x * speed, stick.y * speed);
  if (input.held("action") && !isSwinging) swing(state);
}

function lookAround(state: Taevaria): void {
  const here = Math.floor(state.y / TILE / 3) * SQUARES + Math.floor(state.x / TILE / 3);
  for (const row of [-SQUARES, 0, SQUARES]) {
    for (const square of [here + row - 1, here + row, here + row + 1]) {
      if (state.seen[square] !== false) continue;
      state.seen[square] = true;
      // Exploring scores, but not the ground that every run starts on.
      if (state.tick > 0) state.score += 5;
    }
  }
  const land = landAt(state);
  if (land !== state.landAnnounced && state.tick - state.news.at > seconds(3)) {
    announce(state, LANDS[land], land ? `Best from level ${land * 2}` : "");
    state.landAnnounced = land;
  }
  state.land = land;
}

export default {
  init(start) {
    const state: Taevaria = {
      ...start,
      x: HOME.x,
      y: HOME.y + TILE,
      map: makeMap(start.dice),
      seen: Array(SQUARES * SQUARES).fill(false),
      regrowing: [],
      stick: newStick(),
      heading: { x: 1, y: 0 },
      land: 0,
      landAnnounced: 0,
      health: 0,
      level: 1,
      xp: 0,
      kills: 0,
      blade: 0,
      armour: 0,
      logs: 0,
      herbs: 0,
      ore: 0,
      // One to begin with, or a first wrong turn into the snow would end the run.
      potions: 1,
      fuel: seconds(75),
      age: 1,
      swing: { at: -99, count: 0, way: { x: 1, y: 0 } },
      rolledAt: -99,
      hurtAt: -99,
      foes: [],
      missiles: [],
      news: { title: "Gather logs", detail: "Drag to walk, and keep the fire alive", at: 20 },
    };
    state.health = fullHealth(state);
    wakeGuardians(state);
    return state;
  },

  step(state, input) {
    move(state, input);
    gather(state);
    if (state.tick % 10 === 0) {
      lookAround(state);
      if (FIRES.some((fire) => distance(fire, state) < WARMTH)) tendFire(state);
    }
    if ((state.tick + 1) % (state.land === 0 ? 80 : 40) === 0) peopleTheLand(state);
    for (const foe of state.foes) act(state, foe);
    state.missiles = state.missiles.filter((missile) => {
      missile.x += missile.dx;
      missile.y += missile.dy;
      if (distance(missile, state) < 13) hurt(state, missile.damage);
      return state.tick < missile.goneAt;
    });
    burnDown(state);
  },

  result: ({ score, level, kills }) => ({ score, level, kills }),
} satisfies Rules<Taevaria>;
