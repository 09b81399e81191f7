import { range } from "../../../games/engine/exact";
import type { Pen } from "../../../games/engine/Pen";
import { tune, type View } from "../../../games/engine/view";
import { banner, gauge, hearts } from "../../kit/gauges";
import { INK, paint, speckle } from "../../kit/sprite";
import { SKIES, THINGS, UPPY, WING } from "./art";
import { FEATHERS, HEARTS, ICICLE_WARNING, multiplier, screenY } from "./rules";
import {
  cloudTicks,
  LEVEL_HEIGHT,
  type Ledge,
  ledgeX,
  levelAt,
  thingX,
  type Uppy,
  windAt,
} from "./tower";

const CLOUD = "M-34 14a10 10 0 0 1 4-18a16 14 0 0 1 28-6a15 12 0 0 1 27 5a10 10 0 0 1 7 19z";

function skyOf(level: number): (typeof SKIES)[number] {
  return SKIES[(level - 1) % SKIES.length];
}

function sky(pen: Pen, { level, camera, tick }: Uppy): void {
  const { sky: colors, far } = skyOf(level);
  pen.backdrop(...colors);
  pen.glow(285, 110, 110, "#fff6d0");
  pen.disc(285, 110, 26, "#fffbe8");
  for (const index of range(26)) {
    pen.disc(speckle(index) * 360, (speckle(index + 50) * 540 + camera * 0.05) % 540, 1.2, "#fff9");
  }
  for (const index of range(5)) {
    const [x, y] = [speckle(index + 9) * 360, ((index * 140 + camera * 0.2 + 40) % 700) - 80];
    pen.at({ x, y, scale: 0.8 + speckle(index), opacity: 0.55 }, () => {
      pen.shape("M-36 0h72l-12 18l-10 2l-12 22l-14-20l-12-4zM-20 0v-10a11 13 0 1 1 4 0v10z", far);
      pen.shape("M6 0v-14l9-9l9 9v14z", far);
    });
  }
  const wind = windAt(level, tick);
  for (const index of range(wind ? 12 : 0)) {
    const x = (speckle(index) * 400 + 4000 - 700 * Math.cos(tick / 70)) % 400;
    pen.line([x, index * 45, x - wind * 16, index * 45], "#ffffff77", 2);
  }
}

function ledge(pen: Pen, each: Ledge, tick: number): void {
  const { kind, reach } = each;
  if (kind === "cloud") {
    const left = cloudTicks(each, tick);
    const opacity = left < 0 ? 0.15 : Math.min(1, 0.35 + left / 25);
    pen.at({ y: 4, scale: reach / 30, opacity }, () => pen.shape(CLOUD, "#fff"));
  } else if (kind === "crumbling") {
    for (const part of range(3)) {
      pen.box(-reach + (part * reach) / 1.5, (part % 2) * 2, reach / 1.5 - 2, 12, "#c98f56", 3);
    }
    pen.curve("M-8 2l4 4l-3 4M9 3l-3 5", "#6d4526", 1.5);
  } else if (kind === "sliding") {
    pen.box(-reach, 0, reach * 2, 12, "#3466d6", 6);
    pen.curve("M-9 3l-4 3l4 3M9 3l4 3l-4 3", "#fff", 2);
    pen.oval(0, 17, 16 * Math.sin(tick), 2, INK);
  } else if (kind === "thorns") {
    pen.shape("M-26 4l6-16l7 14l6-16l7 16l7-16l6 16l7-14l6 16z", "#ff3355");
    pen.box(-reach, 0, reach * 2, 11, "#5b1830", 4);
  } else {
    pen.polygon([-reach + 2, 6, reach - 2, 6, reach * 0.5, 20, 0, 25, -reach * 0.6, 18], "#80583c");
    pen.box(-reach, 0, reach * 2, 10, skyOf(levelAt(each.y)).turf, 5);
  }
  if (kind !== "spring") return;
  pen.curve("M-7 0l14-4l-14-4l14-3", "#e8ecff", 2.5);
  pen.box(-15, -17, 30, 7, "#ff4fd8", 4);
}

function uppy(pen: Pen, state: Uppy): void {
  const { x, dx, dy, tick, safeTicks, balloonTicks } = state;
  const blinks = safeTicks > 0 && balloonTicks < -20 && tick % 6 < 3;
  const pose = { x, y: screenY(state, state.y), turn: dx / 40, mirror: dx < -0.3 };
  pen.at({ ...pose, opacity: blinks ? 0.45 : 1 }, () => {
    if (balloonTicks > 0) paint(pen, THINGS.balloon, { y: -62, scale: 1.6 });
    const stretch = 1 + Math.max(dy, 0) / 90;
    pen.canvas.scale(1 / stretch, stretch);
    paint(pen, UPPY, {});
    paint(pen, WING, { x: -7, y: -18, turn: -dy / 16 });
    if (state.bubble) paint(pen, THINGS.bubble, { y: -17, scale: 2.3, opacity: 0.45 });
  });
}

function flood(pen: Pen, state: Uppy): void {
  const y = screenY(state, state.flood);
  for (const [layer, color] of ["#7b3fe499", "#4a22b8cc"].entries()) {
    const crest = range(19).flatMap((step) => [
      step * 20,
      y - 8 + layer * 9 + 5 * Math.sin(step * 0.8 + state.tick / (7 + layer * 4)),
    ]);
    pen.polygon([...crest, 360, 560, 0, 560], color);
  }
}

function dashboard(pen: Pen, state: Uppy): void {
  hearts(pen, 20, 20, state.hearts, HEARTS);
  for (const index of range(FEATHERS)) {
    const opacity = index < state.feathers ? 1 : 0.25;
    paint(pen, THINGS.feather, { x: 340 - index * 22, y: 20, scale: 0.85, opacity });
  }
  gauge(pen, 180, 16, 130, (state.highest % LEVEL_HEIGHT) / LEVEL_HEIGHT, "#ffe45e", 7);
  if (multiplier(state) > 1) {
    pen.text(`Streak ×${multiplier(state)}`, 180, 38, "#fff", { size: 15, outline: INK });
  }
  banner(pen, state.levelledAt + 60 - state.tick, `Level ${state.level}`, skyOf(state.level).name);
}

export default {
  draw(pen, state) {
    sky(pen, state);
    for (const each of state.ledges.filter(({ gone }) => !gone)) {
      const at = { x: ledgeX(each, state.tick), y: screenY(state, each.y) };
      pen.at(at, () => ledge(pen, each, state.tick));
    }
    for (const thing of state.things.filter(({ gone }) => !gone)) {
      const [x, y] = [thingX(thing), screenY(state, thing.y) + 2 * Math.sin(thing.age / 4)];
      if (thing.kind === "icicle" && thing.age < ICICLE_WARNING) {
        pen.box(x - 9, y, 18, 540, pen.fade(y, 400, "#ff335555", "#ff335500"));
      }
      const mirror = thing.kind === "wasp" && Math.cos(thing.age / 20) < 0;
      paint(pen, THINGS[thing.kind], { x, y, mirror });
    }
    uppy(pen, state);
    flood(pen, state);
    dashboard(pen, state);
  },
  status: ({ level, highest }) => `Level ${level} · ${Math.floor(highest / 40)} m`,
  effects: {
    bounce: { notes: tune("sine", 0.03, 330, 494) },
    spring: { notes: tune("sine", 0.035, 262, 392, 587, 880), sparks: "#ff4fd8" },
    crumbling: { notes: tune("square", 0.025, 165, 110), sparks: "#c98f56" },
    flap: { notes: tune("triangle", 0.03, 587, 440, 698), sparks: "#eaf8ff" },
    star: { notes: tune("sine", 0.04, 1175, 1568) },
    gift: { notes: tune("triangle", 0.05, 659, 784, 1047), sparks: "#9ff4ff" },
    stomp: { notes: tune("square", 0.04, 196, 784), sparks: "#ff9d1e" },
    pop: { notes: tune("sine", 0.02, 1400, 500), sparks: "#9ff4ff" },
    hurt: { notes: tune("sawtooth", 0.06, 311, 208), sparks: "#ff5470", shake: true },
    splash: { notes: tune("sine", 0.06, 220, 147, 98), sparks: "#9d6bff", shake: true },
    level: { notes: tune("triangle", 0.08, 523, 659, 784, 1047, 1319), sparks: "#ffe45e" },
  },
} satisfies View<Uppy>;
