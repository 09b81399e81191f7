import { range } from "../../../games/engine/exact";
import type { Pen } from "../../../games/engine/Pen";
import { tune, type View } from "../../../games/engine/view";
import { drawStick } from "../../kit/drawStick";
import { banner, gauge, hearts } from "../../kit/gauges";
import { INK, paint, speckle } from "../../kit/sprite";
import { GIFT_ICONS, KEEPER, MONSTERS } from "./art";
import { CHOOSING, cardAt, fullHearts, GIFTS } from "./gifts";
import { fireflyAt } from "./lantern";
import { BREEDS, CHARGE, FUSE, RISING } from "./monsters";
import {
  FULL_FLARE,
  type Monster,
  multiplier,
  type Nightfall,
  nightOf,
  WAVES_A_NIGHT,
} from "./night";
import { DASH, dashCharge } from "./rules";

const GROUNDS = [
  ["#1d2450", "#17303c"],
  ["#2a1c4a", "#2c1a33"],
  ["#12304a", "#121c38"],
];

function yard(pen: Pen, state: Nightfall): void {
  const night = nightOf(state);
  pen.backdrop(...GROUNDS[(night - 1) % GROUNDS.length]);
  pen.box(0, 0, 360, 66, pen.fade(0, 66, "#0b0a26", "#4a3585"));
  pen.disc(190 + (state.wave % WAVES_A_NIGHT) * 24, 22, 12, "#f3efff");
  for (const post of range(26)) {
    pen.at({ x: post * 14 + 5, y: 44 }, () =>
      pen.shape("M0 0l3 7v17h-6v-17zM-7 12h14v2h-14z", "#0d0b24"),
    );
  }
  for (const index of range(34)) {
    const at = { x: speckle(index + night * 99) * 360, y: 96 + speckle(index * 3 + night) * 440 };
    pen.at({ ...at, turn: speckle(index) * 0.4 - 0.2 }, () => {
      if (index % 5) pen.curve("M-5 0l-2-6M0 0v-9M5 0l2-6", "#6fd0c022", 2);
      else pen.shape("M-10 0v-16a10 10 0 0 1 20 0v16h4v4h-28v-4z", "#aab4ff1a");
    });
  }
  pen.glow(state.x, state.y, 125 + 3 * Math.sin(state.tick / 3), "#c98a3a");
}

function monster(pen: Pen, state: Nightfall, each: Monster): void {
  const { x, y, kind, radius, age, dx, dy } = each;
  const beat = age % CHARGE.every;
  if ((dx || dy) && beat >= CHARGE.aimsAt && beat < CHARGE.leavesAt) {
    pen.line([x, y, x + dx * 32, y + dy * 32], "#ff335540", radius * 2);
  }
  if (age < 0) pen.ring(x, y, radius - age * 0.5, "#ff5d8f99", 2);
  if (kind === "pumpkin" && age > 0) pen.ring(x, y, 21, "#ffd23f", 2, 0, (6.28 * age) / FUSE);
  pen.oval(x, y + radius, radius, radius / 3, "#00000044");
  const risen = Math.max(0, Math.min(1, 1 + age / RISING));
  const pose = {
    x,
    y: y + Math.sin(age / 4) * 1.5,
    scale: 0.5 + risen / 2,
    opacity: age < 0 ? risen * 0.6 : 1,
    mirror: state.x < x,
    turn: Math.sin(age / (kind === "bat" ? 1.5 : 6)) * 0.1,
  };
  paint(pen, MONSTERS[kind], pose);
  if (state.tick - each.hitAt < 2) paint(pen, MONSTERS[kind], { ...pose, opacity: 0.5 }, "#fff");
  const { title } = BREEDS[kind];
  if (!title) return;
  gauge(pen, 180, 58, 280, each.health / each.fullHealth, "#ff5470", 7);
  pen.text(title, 180, 47, "#fff", { size: 13, outline: INK });
}

function keeper(pen: Pen, state: Nightfall): void {
  const { x, y, tick, heading, stick } = state;
  if (tick - state.dashedAt < DASH + 2) {
    pen.line([x, y, x - heading.x * 50, y - heading.y * 50], "#ffd76a66", 18);
  }
  const ready = Math.min(dashCharge(state), 1);
  pen.ring(x, y, 21, ready < 1 ? "#ffffff33" : "#7ff0ff88", 2, 0, 2 * Math.PI * ready);
  const opacity = tick < state.safeUntil && tick % 6 < 3 ? 0.4 : 1;
  const turn = stick.x || stick.y ? Math.sin(tick / 1.8) * 0.12 : 0;
  paint(pen, KEEPER, { x, y, turn, opacity, mirror: heading.x < 0 });
  for (const index of range(state.gifts.firefly)) {
    const firefly = fireflyAt(state, index);
    pen.glow(firefly.x, firefly.y, 18, "#d6ff6a");
    pen.disc(firefly.x, firefly.y, 4, "#f4ffc9");
  }
}

function lights(pen: Pen, state: Nightfall): void {
  for (const { x, y, heals } of state.drops) {
    pen.at({ x, y }, () => {
      if (heals) pen.shape(GIFT_ICONS.heart, "#ff5470");
      else pen.shape("M0-6l4 6l-4 6l-4-6z", "#ffb347");
    });
  }
  for (const { x, y, dx, dy } of state.bolts) {
    pen.line([x, y, x - dx, y - dy], state.gifts.frost ? "#b5f3ff" : "#ffe98a", 4);
  }
  for (const { x, y } of state.hexes) {
    pen.disc(x, y, 7, "#ff2f8e");
    pen.disc(x, y, 3.5, "#fff");
  }
  const since = state.tick - state.flaredAt;
  if (since < 14) pen.ring(state.x, state.y, since * 42, "#fff3b099", 60 - since * 4);
}

function dashboard(pen: Pen, state: Nightfall): void {
  hearts(pen, 18, 18, state.hearts, fullHearts(state));
  const isFull = state.flare === FULL_FLARE;
  gauge(pen, 305, 10, 86, state.flare / FULL_FLARE, isFull ? "#fff3b0" : "#ffb347", 7);
  pen.text(isFull ? "Flare ready!" : "Flare", 305, 28, "#ffd9a0", { size: 12 });
  if (multiplier(state) > 1) {
    pen.text(`Unhurt ×${multiplier(state)}`, 10, 36, "#ffe27a", { size: 12, align: "left" });
  }
  if (state.wave % WAVES_A_NIGHT === 0) {
    const hint = state.wave === 0 ? "Drag anywhere to move" : "";
    banner(pen, state.waveAt + 60 - state.tick, `Night ${nightOf(state)}`, hint);
  }
}

function offering(pen: Pen, state: Nightfall, offer: NonNullable<Nightfall["offer"]>): void {
  const isDawn = state.wave % WAVES_A_NIGHT === 0;
  pen.box(0, 0, 360, 540, isDawn ? pen.fade(0, 540, "#ff9a5ccc", "#2a1550ee") : "#0b0a26cc");
  banner(pen, 99, isDawn ? "Dawn breaks" : "Wave cleared", "Choose a gift", 105);
  for (const [index, id] of offer.gifts.entries()) {
    const { x, y, width, height } = cardAt(index);
    pen.box(
      x - 3,
      y - 3,
      width + 6,
      height + 6,
      index === offer.chosen ? "#ffd76a" : "#584a9c",
      19,
    );
    pen.box(x, y, width, height, "#241c52", 16);
    pen.at({ x: x + 40, y: y + 43, scale: 1.7 }, () => pen.curve(GIFT_ICONS[id], "#ffb347", 2));
    const rank = state.gifts[id] && id !== "tea" ? ` ${state.gifts[id] + 1}` : "";
    pen.text(GIFTS[id].name + rank, x + 76, y + 31, "#fff", { size: 20, align: "left" });
    pen.text(GIFTS[id].does, x + 76, y + 57, "#c9bfff", { size: 13, align: "left" });
  }
  gauge(pen, 180, 475, 200, 1 - (state.tick - offer.at) / CHOOSING, "#c9bfff");
}

export default {
  draw(pen, state) {
    yard(pen, state);
    for (const each of state.monsters) monster(pen, state, each);
    keeper(pen, state);
    lights(pen, state);
    drawStick(pen, state.stick);
    if (state.offer) offering(pen, state, state.offer);
    dashboard(pen, state);
  },
  status: (state) =>
    `Night ${nightOf(state)} · ${["Dusk", "Midnight", "Boss"][state.wave % WAVES_A_NIGHT]}`,
  effects: {
    bolt: { notes: tune("sine", 0.008, 660) },
    banish: { notes: tune("triangle", 0.025, 392, 262), sparks: "#c9bfff" },
    ember: { notes: tune("sine", 0.02, 1319) },
    dash: { notes: tune("sawtooth", 0.02, 220, 440) },
    snort: { notes: tune("sawtooth", 0.05, 82, 73) },
    burst: { notes: tune("square", 0.04, 131, 87), sparks: "#ff8f2b" },
    hurt: { notes: tune("square", 0.07, 233, 165), sparks: "#ff5470", shake: true },
    flare: { notes: tune("sawtooth", 0.04, 220, 440, 880, 1760), sparks: "#fff3b0", shake: true },
    gift: { notes: tune("sine", 0.07, 587, 698, 880), sparks: "#ffd76a" },
    boss: { notes: tune("sawtooth", 0.2, 110, 104, 110, 78), shake: true },
    dawn: { notes: tune("triangle", 0.11, 440, 554, 659, 880), sparks: "#ffd76a", shake: true },
  },
} satisfies View<Nightfall>;
