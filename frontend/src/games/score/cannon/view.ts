import { caption } from "../../art/props";
import { clouds, ripples, swell } from "../../art/water";
import { length, type Point, range, TURN } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { type Cannon, fired, GRAVITY, MUZZLE, ROCK, SEA, SHOTS, shipAt, TOP_SPEED } from "./rules";

function coast(pen: Pen, { tick, wind, peak }: Cannon): void {
  pen.backdrop("#5b6fb5", "#a9b8dc", "#ffd9ad", "#ffb27d");
  pen.glow(280, 400, 130, "#fff3c4");
  clouds(pen, 110, 9000 - tick * wind * 0.3 + tick / 20, "#ffffff88");
  pen.shape("M190 452q40-46 80-20q40-34 90-8v28z", "#c49a9c");
  pen.at({ x: ROCK.x, y: peak }, () => {
    pen.shape("M-20 200L-17 40L-14 4L0-3L15 5L17 60L21 200z", "#6b5a66");
    pen.shape("M4 200L2 60L0-3L15 5L17 60L21 200z", "#8c7880");
    pen.shape("M-16 8Q0-14 17 8Q0 2-16 8", "#7fae5a");
  });
}

function fort(pen: Pen, { aim, lastAim, wind, tick }: Cannon): void {
  const { dx, dy } = fired(aim ?? lastAim ?? { x: 140, y: 270 });
  pen.line([10, 390, 10, 300], "#4b2f1f", 3);
  pen.polygon([10, 300, 24 + wind * 4, 314 + Math.sin(tick / 3) * 2, 10, 322], "#e8463c");
  pen.at({ ...MUZZLE, turn: Math.atan2(dy, dx) }, () => {
    pen.shape("M-12-10L30-6V6L-12 10a10 10 0 0 1 0-20", "#2b2d3a");
    pen.box(26, -8, 6, 16, "#d9a441", 2);
  });
  pen.disc(MUZZLE.x - 2, 382, 10, "#8a5632");
  pen.disc(MUZZLE.x - 2, 382, 3, "#d9a441");
  pen.shape("M0 384h14v8h50v-8h16v22l-8 6l8 70H0z", "#e0cba4");
  pen.curve("M0 408H72M0 428H74M24 408v20M52 408v20M38 428v20", "#b59f7a", 2);
}

function pirate(pen: Pen, state: Cannon): void {
  const under = state.sinking > 0 ? 27 - state.sinking : 0;
  const turn = Math.sin(state.tick / 12) * 0.06 + under * 0.04;
  pen.at({ x: shipAt(state, state.tick), y: SEA + under * 2, turn }, () => {
    pen.curve("M0-8V-56M-22-12l-12-7", "#3a2418", 2.5);
    pen.shape("M-15-48H15Q9-34 16-19H-16Q-22-34-15-48", "#26222e");
    pen.disc(-3, -37, 5, "#fff");
    pen.curve("M-9-30l12 6M3-30l-12 6", "#fff", 2);
    pen.shape("M0-57l13 3l-13 4z", "#e8463c");
    pen.shape("M-27-13H12v-6H27Q26 8 14 8H-14Q-22 4-27-13", "#6b3a22");
    pen.curve("M-12-6h.1M-1-6h.1M10-6h.1", "#ffd23f", 4);
  });
}

function guide(pen: Pen, aim: Point): void {
  const { dx, dy } = fired(aim);
  for (const ticks of [5, 8, 11, 14, 17, 20]) {
    pen.disc(
      MUZZLE.x + dx * ticks,
      MUZZLE.y + dy * ticks + (GRAVITY * ticks * ticks) / 2,
      3.5,
      "#c7262e",
    );
  }
  const degrees = Math.round((Math.atan2(-dy, dx) * 360) / TURN);
  caption(pen, `${degrees}° · Power ${Math.round((100 * length(dx, dy)) / TOP_SPEED)}`, 76);
}

export default {
  draw(pen, state) {
    const { aim, ball, lastAim, wind, tick } = state;
    coast(pen, state);
    for (const { x, y } of state.smoke) pen.disc(x, y, 3, "#ffffffaa");
    if (lastAim) pen.ring(lastAim.x, lastAim.y, 26, "#ffffff66", 2);
    pirate(pen, state);
    fort(pen, state);
    if (ball) pen.disc(ball.x, ball.y, 6, "#1d2033");
    swell(pen, SEA + 2, tick / 9, "#2f7fa8", "#173f6b");
    ripples(pen, SEA + 16, 540, 0, tick / 3);
    pen.box(110, 12, 140, 42, "#22263a99", 14);
    pen.text(wind === 0 ? "No wind" : `Wind ${Math.abs(wind)}`, 180, 26, "#fff", { size: 14 });
    for (const gust of range(Math.abs(wind))) {
      pen.at({ x: 180 + Math.sign(wind) * gust * 10, y: 43, mirror: wind < 0 }, () =>
        pen.curve("M-2-5l5 5l-5 5", "#ffd23f", 3),
      );
    }
    if (aim) guide(pen, aim);
    else if (state.shots === SHOTS) caption(pen, "Drag further out for more power", 76);
  },
  status: ({ shots, sunk }) => `Shots: ${shots} · Sunk: ${sunk}`,
  effects: {
    boom: { notes: tune("sawtooth", 0.05, 98, 65, 49), sparks: "#ffffff", shake: true },
    ship: { notes: tune("square", 0.08, 82, 294, 370, 440), sparks: "#ff9a3d", shake: true },
    rock: { notes: tune("square", 0.03, 156, 117), sparks: "#8c7880" },
    sea: { notes: tune("sine", 0.05, 350, 175), sparks: "#bfeaff" },
  },
} satisfies View<Cannon>;
