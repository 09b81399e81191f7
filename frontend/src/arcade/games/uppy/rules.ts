import { clamp } from "../../../games/engine/exact";
import { award, cue, HEIGHT, type Input, type Rules, seconds } from "../../../games/engine/rules";
import {
  buildUpwards,
  cloudTicks,
  type Ledge,
  ledgeX,
  levelAt,
  place,
  type Thing,
  thingX,
  type Uppy,
  windAt,
} from "./tower";

export const GRAVITY = 0.9;
export const HEARTS = 3;
export const FEATHERS = 3;
export const ICICLE_WARNING = seconds(1.1);
const BOUNCE = 16;
const TOP_SPEED = 8;

export function screenY(state: Uppy, height: number): number {
  return HEIGHT - (height - state.camera);
}

export function multiplier({ streak }: Uppy): number {
  return Math.min(1 + Math.floor(streak / 5), 5);
}

function tell(state: Uppy, name: string, text?: string): void {
  cue(state, name, state.x, screenY(state, state.y), text);
}

function loseHeart(state: Uppy): void {
  state.hearts -= 1;
  state.streak = 0;
  state.safeTicks = seconds(1.5);
  state.over = state.hearts === 0;
}

function sting(state: Uppy): void {
  if (state.safeTicks > 0) return;
  tell(state, state.bubble ? "pop" : "hurt");
  if (state.bubble) state.safeTicks = seconds(1);
  else loseHeart(state);
  state.bubble = false;
}

function fly(state: Uppy, input: Input): void {
  const keys = Number(input.held("right")) - Number(input.held("left"));
  const lean = input.held("touch") ? clamp((input.x - state.x) / 32, -1, 1) : keys;
  state.dx += (lean * TOP_SPEED - state.dx) * 0.4;
  state.x = clamp(state.x + state.dx + windAt(state.level, state.tick), 12, 348);
  if ((input.pressed("action") || input.pressed("up")) && state.feathers > 0) {
    state.feathers -= 1;
    state.dy = Math.max(state.dy, BOUNCE);
    tell(state, "flap");
  }
  state.dy = state.balloonTicks > 0 ? 10 : Math.max(state.dy - GRAVITY, -17);
  state.y += state.dy;
}

function catches(state: Uppy, ledge: Ledge): boolean {
  if (ledge.y < state.y || ledge.y > state.y - state.dy || ledge.gone) return false;
  if (ledge.kind === "cloud" && cloudTicks(ledge, state.tick) < 0) return false;
  return Math.abs(ledgeX(ledge, state.tick) - state.x) < ledge.reach + 11;
}

function land(state: Uppy, ledge: Ledge): void {
  state.y = ledge.y;
  state.dy = ledge.kind === "spring" ? 27 : BOUNCE;
  state.streak = ledge.y > state.landedOn ? state.streak + 1 : 0;
  state.landedOn = ledge.y;
  ledge.gone = ledge.kind === "crumbling";
  if (ledge.kind === "thorns") sting(state);
  else tell(state, ledge.kind === "spring" || ledge.gone ? ledge.kind : "bounce");
}

function meet(state: Uppy, thing: Thing): void {
  const { kind } = thing;
  const y = screenY(state, thing.y);
  const stomps = kind === "wasp" && (state.dy < 0 || state.balloonTicks > 0);
  thing.gone = kind !== "wasp" || stomps;
  if (stomps) {
    state.kills += 1;
    state.dy = BOUNCE + 4;
    award(state, 100 * multiplier(state), "stomp", state.x, y);
  } else if (kind === "wasp" || kind === "icicle") sting(state);
  else if (kind === "star") award(state, 20 * multiplier(state), "star", thing.x, y);
  else tell(state, "gift");
  if (kind === "feather") state.feathers = Math.min(state.feathers + 1, FEATHERS);
  if (kind === "heart") state.hearts = Math.min(state.hearts + 1, HEARTS);
  if (kind === "bubble") state.bubble = true;
  if (kind === "balloon") {
    state.balloonTicks = seconds(1.8);
    state.safeTicks = seconds(2.4);
  }
}

function climb(state: Uppy): void {
  if (state.y > state.highest) {
    state.score += Math.floor(state.y / 10) - Math.floor(state.highest / 10);
    state.highest = state.y;
  }
  if (levelAt(state.highest) > state.level) {
    state.level += 1;
    state.levelledAt = state.tick;
    state.feathers = Math.min(state.feathers + 1, FEATHERS);
    tell(state, "level");
  }
  state.camera += Math.max(0, Math.max(state.y - 290, state.flood - 150) - state.camera) * 0.25;
  state.flood = Math.max(state.flood + 0.45 + state.level * 0.17, state.camera + 8);
  if (state.top.y > state.camera + HEIGHT + 60) return;
  buildUpwards(state);
  state.ledges = state.ledges.filter((ledge) => ledge.y > state.camera - 20);
  state.things = state.things.filter((thing) => !thing.gone && thing.y > state.camera - 20);
}

export default {
  init(start) {
    const state: Uppy = {
      ...start,
      x: 180,
      y: 0,
      dx: 0,
      dy: BOUNCE,
      camera: -110,
      flood: -110,
      highest: 140,
      level: 1,
      levelledAt: 0,
      kills: 0,
      hearts: HEARTS,
      feathers: 2,
      bubble: false,
      balloonTicks: 0,
      safeTicks: 0,
      streak: 0,
      landedOn: 0,
      ledges: [{ kind: "firm", x: 180, y: 0, reach: 190, phase: 0, gone: false }],
      things: [],
      top: { x: 180, y: 0 },
    };
    while (state.top.y < HEIGHT) buildUpwards(state);
    return state;
  },

  step(state, input) {
    state.safeTicks -= 1;
    state.balloonTicks -= 1;
    fly(state, input);
    const ledge = state.dy < 0 && state.ledges.find((each) => catches(state, each));
    if (ledge) land(state, ledge);
    if (state.level >= 3 && state.tick % Math.max(260 - state.level * 15, 60) === 0) {
      place(state, "icicle", state.dice.between(30, 330), state.camera + HEIGHT);
    }
    for (const thing of state.things) {
      thing.age += 1;
      if (thing.kind === "icicle") {
        thing.y = thing.age < ICICLE_WARNING ? state.camera + HEIGHT - 50 : thing.y - 7;
        if (thing.age < ICICLE_WARNING) continue;
      }
      if (thing.gone || Math.abs(thing.y - state.y - 15) > 24) continue;
      if (Math.abs(thingX(thing) - state.x) < (thing.kind === "icicle" ? 15 : 23))
        meet(state, thing);
    }
    if (state.y < state.flood - 12 && state.dy < 0) {
      tell(state, "splash");
      loseHeart(state);
      state.dy = 25;
    }
    climb(state);
  },

  result: ({ score, level, kills }) => ({ score, level, kills }),
} satisfies Rules<Uppy>;
