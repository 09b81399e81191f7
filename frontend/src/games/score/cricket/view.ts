import { athlete, sprinting } from "../../art/athlete";
import { caption } from "../../art/sportsGround";
import { mix, type Point, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { BALLS, BAT, type Cricket, FIELD_DEPTH, outfield } from "./rules";

const WHITES = { skin: "#a56a3f", shirt: "#fffaf0", shorts: "#e9e2cf", hair: "#8e1f3a" };
const BATTER = {
  skin: "#7b4b2c",
  shirt: "#2a6fe0",
  shorts: "#fff",
  hair: "#173b80",
  gloves: "#fff",
};
const BOWLERS_END = 250;

function ground(pen: Pen, fielders: number[]): void {
  pen.box(0, 0, 360, 140, pen.fade(0, 120, "#9fdcf5", "#fdf6d8"));
  for (const tree of range(9))
    pen.disc(tree * 46, 98 - (tree % 2) * 10, 32, tree % 2 ? "#5c9e5a" : "#78b562");
  pen.box(120, 60, 120, 56, "#fffaf0");
  pen.shape("M106 64l24-26h34l16-20l16 20h34l24 26z", "#b5473a");
  pen.disc(180, 44, 8, "#fff");
  for (const door of range(5)) pen.box(128 + door * 22, 76, 15, 30, "#4f7f96", 6);
  pen.box(0, 112, 360, 428, "#8cc152");
  for (const ring of range(6))
    pen.oval(180, 420, 330 - ring * 50, 296 - ring * 46, ring % 2 ? "#9dd05f" : "#a9d96b");
  pen.curve("M0 172Q180 76 360 172", "#fff", 3);
  pen.polygon([162, 232, 198, 232, 218, 476, 142, 476], "#ecd9a0");
  for (const post of fielders) {
    const edges = [
      outfield(post - 0.22, FIELD_DEPTH + 14),
      outfield(post + 0.22, FIELD_DEPTH + 14),
    ];
    pen.polygon([BAT.x, BAT.y, ...edges.flatMap(({ x, y }) => [x, y])], "#c2302a38");
  }
  pen.line([140, BAT.y, 220, BAT.y], "#fff", 3);
}

function ballAt({ age, pace, stroke }: Cricket): Point {
  if (stroke) return outfield(stroke.angle, Math.min(stroke.reach, (age - stroke.at) * 13));
  return { x: BAT.x, y: mix(BOWLERS_END - 30, BAT.y, age / pace) };
}

export default {
  draw(pen, state) {
    const { age, pace, swungAt, stroke, tick } = state;
    ground(pen, state.fielders);
    for (const post of state.fielders) {
      pen.at({ ...outfield(post, FIELD_DEPTH), scale: 0.45 }, () =>
        athlete(pen, WHITES, { crouch: 7 + Math.sin(tick / 5) * 3 }),
      );
    }
    pen.at({ x: 166, y: BOWLERS_END + Math.min(0, age), scale: 0.5 }, () => {
      athlete(pen, WHITES, age < -5 ? sprinting(age / 2) : { hands: [-22, -44, 24, -100] });
    });
    pen.curve("M171 472v-32M180 472v-32M189 472v-32M170 438h20", "#9a6228", 4);
    const swung = swungAt === null ? 0 : Math.min(1, (age - swungAt + 1) / 4);
    pen.at({ x: 140, y: 450, scale: 0.85 }, () => {
      athlete(pen, BATTER, { facing: 1, crouch: 5, hands: [18, -48, 22, -44] });
      pen.at({ x: 22, y: -46, turn: 0.5 - swung * 3 }, () => {
        pen.line([0, 0, 0, 16], "#22263a", 5);
        pen.box(-7, 14, 14, 44, "#d99a48", 5);
      });
    });
    if (age > 0) {
      const { x, y } = ballAt(state);
      if (!stroke && age <= pace) pen.ring(BAT.x, BAT.y, 9 + 50 * (1 - age / pace), "#fff", 3);
      pen.disc(x, y, 8, "#d41f2f");
      pen.disc(x - 2, y - 3, 2.5, "#fff9");
    }
    if (state.bowled < 3) caption(pen, "Tap a green gap as the ring closes", 514);
  },
  status: ({ bowled, wickets }) =>
    `Ball ${Math.min(bowled + 1, BALLS)}/${BALLS} · Wickets ${wickets}`,
  effects: {
    swish: { notes: tune("sine", 0.02, 500, 380, 260) },
    single: { notes: tune("triangle", 0.025, 540) },
    four: { notes: tune("triangle", 0.05, 810, 540, 680), sparks: "#fff" },
    six: { notes: tune("triangle", 0.06, 810, 680, 810, 1080), sparks: "#ffd23f", shake: true },
    out: { notes: tune("square", 0.05, 370, 277, 139), sparks: "#9a6228", shake: true },
  },
} satisfies View<Cricket>;
