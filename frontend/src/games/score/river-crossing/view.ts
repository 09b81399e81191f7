import { bubbles, ripples, weeds } from "../../art/water";
import { clamp, mix, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { HOP, LANES, type Lane, moodAt, type RiverCrossing, raftsAt, rowY } from "./rules";

function sand(pen: Pen, row: number): void {
  pen.box(-20, -27, 400, row === 0 ? 90 : 54, "#e3c684", 10);
  for (const pebble of range(9))
    pen.oval(pebble * 43 + 9, ((pebble * 17) % 36) - 18, 4, 2.5, "#c2a263");
  if (row === 0) weeds(pen, 52, "#3f8f46", 0);
  if (row <= LANES) return;
  for (const bush of range(9)) {
    pen.disc(bush * 45, -34, 34, bush % 2 ? "#2f7f3d" : "#41994a");
    pen.oval(bush * 45 + 8, -16 - (bush % 3) * 5, 5, 7, "#ffab2e");
  }
}

function log(pen: Pen, half: number): void {
  pen.box(-half, -14, half * 2, 35, "#00000026", 14);
  pen.box(-half, -18, half * 2, 35, "#96602f", 13);
  pen.line([14 - half, -8, 6, -8], "#73451f", 2.5);
  pen.line([-12, 7, half - 22, 7], "#73451f", 2.5);
  pen.oval(half - 9, -0.5, 9, 16, "#ebc48a");
  pen.oval(half - 9, -0.5, 4, 8, "#c99a5c");
}

function crocodile(pen: Pen, half: number, color: string, tick: number): void {
  const paddle = Math.sin(tick / 5) * 4;
  for (const x of [-half * 0.4, half * 0.25])
    pen.line([x + paddle, -20, x, 0, x - paddle, 20], "#3d7a2a", 8);
  pen.polygon([-half * 0.4, -13, -half - 8, paddle, -half * 0.4, 13], color);
  pen.oval(-4, 0, half * 0.66, 16, color);
  pen.box(half - 38, -10, 42, 20, color, 9);
  pen.curve("M-26-5l5 5l-5 5M-13-7l6 7l-6 7M1-6l6 6l-6 6", "#3d7a2a", 3);
  for (const y of [-8, 8]) {
    pen.disc(half - 27, y, 5, "#fff6b8");
    pen.disc(half - 26, y, 2.2, "#22263a");
    pen.disc(half - 2, y / 2, 1.5, "#22263a");
  }
}

function rafts(pen: Pen, lane: Lane, tick: number): void {
  for (const [raft, x] of raftsAt(lane, tick).entries()) {
    const mood = moodAt(lane, raft, tick);
    pen.at({ x, mirror: lane.speed < 0, opacity: mood === "under" ? 0.15 : 1 }, () => {
      if (lane.kind === "logs") log(pen, lane.span / 2);
      else
        crocodile(
          pen,
          lane.span / 2,
          mood === "bubbling" && tick % 12 < 7 ? "#e0823c" : "#8cc63f",
          tick,
        );
      if (mood === "bubbling")
        for (const at of [-24, 0, 24]) bubbles(pen, at, 6, 34, tick * 2 + at);
      if (raft !== lane.mango) return;
      pen.shape("M-9-2C-9-16 12-14 10 0C8 12-14 14-9-2", "#ffc22e");
      pen.shape("M2-10q6-10 14-6q-6 8-14 6", "#1f6b35");
    });
  }
}

function deer(pen: Pen): void {
  pen.curve("M-7 8l-3 12M7 8l3 12", "#4a2812", 3);
  pen.oval(0, 4, 14, 15, "#fff3dc");
  pen.oval(0, 4, 12, 13, "#d9772f");
  pen.shape("M-5-14Q-20-16-16-28Q-6-26-3-17M5-14Q20-16 16-28Q6-26 3-17", "#f5b98c");
  pen.oval(0, -10, 10, 11, "#ec9548");
  pen.curve("M-4 4l4 5l4-5", "#fff3dc", 2.5);
  for (const x of [-4.5, 4.5]) pen.disc(x, -12, 2.4, "#22140a");
  pen.oval(0, -4, 3, 2, "#22140a");
}

export default {
  draw(pen, { lanes, tick, hop, x, row }) {
    pen.backdrop("#1d7a78", "#2a9486");
    ripples(pen, 70, 470, 0, tick);
    for (const [index, lane] of lanes.entries()) {
      pen.at({ y: rowY(index) }, () =>
        lane.kind === "sand" ? sand(pen, index) : rafts(pen, lane, tick),
      );
    }
    const share = clamp(1 - (hop.ends - tick) / HOP, 0, 1);
    const pose = { x: mix(hop.x, x, share), y: rowY(mix(hop.row, row, share)) };
    pen.at({ ...pose, scale: 1.1 + Math.sin(share * Math.PI) * 0.35 }, () => deer(pen));
  },
  status: ({ crossings, lives }) => `River ${crossings + 1} · Lives: ${lives}`,
  effects: {
    hop: { notes: tune("triangle", 0.025, 466, 622) },
    mango: { notes: tune("sine", 0.05, 831, 1245), sparks: "#ffc22e" },
    across: { notes: tune("triangle", 0.07, 466, 523, 622, 698, 932), sparks: "#8cc63f" },
    splash: { notes: tune("sawtooth", 0.05, 233, 156, 104), sparks: "#c9fff2", shake: true },
  },
} satisfies View<RiverCrossing>;
