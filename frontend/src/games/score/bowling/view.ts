import { caption } from "../../art/sportsGround";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { type Bowling, FRAMES, HALF_LANE, HEAD_PIN, NEAR_SCALE, swingAt } from "./rules";

const LANE_END = HEAD_PIN + 100;

function seen(x: number, y: number): { x: number; y: number; scale: number } {
  const scale = NEAR_SCALE / (1 + y / 560);
  return { x: 180 + x * scale, y: scale * 260 - 120, scale };
}

function strip(pen: Pen, left: number, right: number, color: string): void {
  const corners = [seen(left, -90), seen(left, LANE_END), seen(right, LANE_END), seen(right, -90)];
  pen.polygon(
    corners.flatMap(({ x, y }) => [x, y]),
    color,
  );
}

function alley(pen: Pen, { tick, drift }: Bowling): void {
  pen.backdrop("#1a0f3d", "#45197a");
  pen.glow(180, 60, 170, "#e03fd0");
  for (const bulb of range(13)) {
    const isLit = (bulb + Math.floor(tick / 6)) % 3 === 0;
    pen.disc(
      60 + bulb * 20,
      66 - Math.sin((bulb * Math.PI) / 12) * 40,
      5,
      isLit ? "#fff36b" : "#8a4fb8",
    );
  }
  pen.box(88, 78, 184, 84, "#39e6f0", 18);
  pen.box(93, 83, 174, 82, "#0b0720", 14);
  strip(pen, -HALF_LANE - 20, HALF_LANE + 20, "#39e6f0");
  strip(pen, -HALF_LANE - 17, HALF_LANE + 17, "#211745");
  strip(pen, -HALF_LANE, HALF_LANE, "#f2c583");
  for (const board of range(6)) strip(pen, board * 20 - 55, board * 20 - 45, "#e6b26c");
  if (drift === 0) return;
  for (const mark of range(3)) {
    const x = ((tick * drift * 120) % 20) - Math.sign(drift) * 10;
    pen.at({ ...seen(x, 90 + mark * 110), mirror: drift < 0 }, () => {
      pen.curve("M-16-5l7 5l-7 5M-3-5l7 5l-7 5M10-5l7 5l-7 5", "#c2447a", 2.5);
    });
  }
}

function pin(pen: Pen): void {
  pen.shape("M-5 0Q-13-16-4-30Q-2-34-5-40a5.4 6 0 1 1 10 0Q2-34 4-30Q13-16 5 0z", "#fff");
  pen.curve("M5 0Q13-16 4-30M-5 0Q-13-16-4-30", "#a99fc9", 1);
  pen.curve("M-3-34h6M-4-29h8", "#ee3f5f", 2.4);
}

function bowl(pen: Pen, { ball }: Bowling): void {
  pen.at(seen(ball.x, ball.y), () => {
    pen.oval(0, 0, 13, 4, "#0004");
    pen.disc(0, -12, 13, pen.fade(-25, 1, "#5f8dff", "#2a23a8"));
    pen.at({ y: -12, turn: ball.y / 25 }, () => {
      for (const [x, y] of [
        [-3, -6],
        [3, -6],
        [0, 1],
      ])
        pen.disc(x, y, 1.8, "#0b0720");
    });
  });
}

export default {
  draw(pen, state) {
    const { ball, rolled } = state;
    alley(pen, state);
    if (ball.y > HEAD_PIN && ball.y < LANE_END) bowl(pen, state);
    for (const { x, y, vx, down } of state.pins.toReversed()) {
      pen.at({ ...seen(x, y), turn: down ? Math.sign(vx || 1) * 1.4 : 0 }, () => pin(pen));
    }
    if (rolled === 0) {
      for (const dot of range(10)) {
        const { x, y } = seen(ball.x + swingAt(state) * dot * 9, dot * 36);
        pen.disc(x, y, 3.5, "#45197a");
      }
    }
    if (ball.y <= HEAD_PIN) bowl(pen, state);
    if (state.frame < 2) caption(pen, rolled ? "Hold a side to hook" : "Slide, then let go", 515);
  },
  status: ({ frame }) => `Frame ${Math.min(frame + 1, FRAMES)} of ${FRAMES}`,
  effects: {
    roll: { notes: tune("triangle", 0.16, 73, 69, 65, 62) },
    clatter: { notes: tune("square", 0.015, 415, 311, 554), sparks: "#fff" },
    count: { notes: tune("sine", 0.06, 494) },
    cleared: { notes: tune("sawtooth", 0.06, 494, 622, 740, 988), sparks: "#39e6f0", shake: true },
  },
} satisfies View<Bowling>;
