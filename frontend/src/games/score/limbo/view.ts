import { head, LOOKS } from "../../art/folk";
import { meter } from "../../art/props";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { APPROACH, barHeight, DIP, headroom, type Limbo, PAD, STANDING, TOPPLES_AT } from "./rules";

const SAND_Y = 385;

function beach(pen: Pen, tick: number): void {
  pen.box(0, 0, 360, 240, pen.fade(0, 240, "#35b6d9", "#ffe9b8"));
  pen.box(0, 220, 360, 70, "#1fa5a0");
  pen.oval(180, 450 + Math.sin(tick / 20) * 3, 480, 184, "#fff");
  pen.oval(180, 460, 480, 184, "#f5d692");
  for (const x of [16, 344]) {
    pen.at({ x, y: 90, mirror: x > 180 }, () => {
      pen.curve("M-10 220Q-16 90 10 0", "#8a5632", 12);
      for (const leaf of range(6))
        pen.at({ x: 10, turn: leaf + Math.sin(tick / 25) * 0.08 }, () =>
          pen.shape("M0 0Q40-30 80 10Q40-4 0 0", "#2b8a5c"),
        );
    });
  }
}

function dancer(pen: Pen, { bend, tick }: Limbo): void {
  const top = DIP * bend - STANDING;
  const [hip, knee, shimmy] = [top * (0.42 - bend * 0.26), 22 + bend * 44, Math.sin(tick / 3) * 5];
  pen.line([-34, 0, -knee, -48, 0, hip, knee, -48, 34, 0], LOOKS[1].skin, 16);
  pen.line(
    [-88, top + 40 + shimmy, -48, top + 60, 0, top + 48, 48, top + 60, 88, top + 40 - shimmy],
    LOOKS[1].skin,
    12,
  );
  pen.polygon([-28, top + 42, 28, top + 42, 22, hip, -22, hip], "#ff5d8f");
  pen.line([-knee * 0.6, hip * 0.5 - 24, 0, hip, knee * 0.6, hip * 0.5 - 24], "#2b6fd1", 24);
  pen.at({ y: top + 26 }, () => head(pen, LOOKS[1], bend > 0.6 ? "singing" : "happy"));
}

export default {
  draw(pen, state) {
    const { tilt, thumb } = state;
    beach(pen, state.tick);
    pen.oval(180, SAND_Y + 6, 70, 9, "#00000022");
    pen.at({ x: 180, y: SAND_Y, turn: state.fallen ? Math.sign(tilt) * 1.4 : tilt * 0.6 }, () =>
      dancer(pen, state),
    );
    const y = SAND_Y - barHeight(state.cleared);
    for (const x of [60, 300]) pen.line([x, SAND_Y + 8, x, 180], "#b9773f", 9);
    pen.line([46, y - 4, 314, y - 4], headroom(state) < 0 ? "#e8463c" : "#1a9a58", 8);
    meter(pen, 26, state.age / APPROACH, "#f09a1e", headroom(state) < 0 ? "Get lower" : "Hold it");
    pen.ring(180, 150, 90, "#ffffffaa", 10, Math.PI * 1.25, Math.PI * 1.75);
    pen.disc(
      180 + 90 * Math.sin(tilt),
      150 - 90 * Math.cos(tilt),
      10,
      Math.abs(tilt) > TOPPLES_AT / 2 ? "#e8463c" : "#1a9a58",
    );
    pen.box(PAD.x, PAD.y, PAD.width, PAD.height, "#8a563244", 20);
    pen.curve("M180 440v56l-10-10m10 10l10-10M130 465h100l-10-10M140 455l-10 10", "#fff", 4);
    pen.disc(thumb.x, thumb.y, 18, "#ff5d8f");
  },
  status: ({ cleared, lives }) => `Bar ${cleared + 1}, lives ${lives}`,
  effects: {
    pan: { notes: tune("sine", 0.12, 523, 659, 587) },
    under: { notes: tune("triangle", 0.07, 659, 784, 1047, 784), sparks: "#ff5d8f" },
    fall: { notes: tune("sine", 0.05, 600, 400, 250, 90), sparks: "#f5d692", shake: true },
  },
} satisfies View<Limbo>;
