import { athlete } from "../../art/athlete";
import { caption } from "../../art/sportsGround";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import type { TowerCrane } from "./rules";

const STEEL = "#f2a81d";
const BANKSMAN = { skin: "#c98d5f", shirt: "#c6f03f", shorts: "#27518f", hair: "#fff" };

function site(pen: Pen, { tick, wind }: TowerCrane): void {
  pen.backdrop("#4f9fe0", "#e3f1fb");
  for (const tower of range(8))
    pen.box(tower * 48 - 6, 270 + ((tower * 5) % 4) * 30, 42, 240, "#a9c7e6", 4);
  for (const gust of wind === 0 ? [] : range(5)) {
    const x = (((gust * 97 + tick * wind * 90) % 400) + 400) % 400;
    pen.line([x - 20, 130 + gust * 34, x - 20 + wind * 600, 130 + gust * 34], "#fffa", 2);
  }
  pen.box(0, 478, 360, 62, "#a9805a");
  pen.curve("M14 480V62M40 480V62M0 62H356M0 82H346M27 62V16L250 62M27 16L0 44", STEEL, 4);
  pen.line(
    range(17).flatMap((joint) => [joint % 2 ? 14 : 40, 82 + joint * 25]),
    STEEL,
    3,
  );
  pen.line(
    range(23).flatMap((joint) => [joint * 16, joint % 2 ? 82 : 62]),
    STEEL,
    3,
  );
  pen.box(8, 86, 44, 34, "#fff", 6);
  pen.box(28, 91, 20, 17, "#27518f", 3);
}

function frame(pen: Pen, { pad }: TowerCrane): void {
  const [left, right] = [pad.x - pad.half, pad.x + pad.half];
  for (let y = pad.y + 6; y < 470; y += 38) {
    const foot = Math.min(480, y + 38);
    pen.line([left, foot, left, y, right, y, right, foot, left, y], "#b5473a", 5);
  }
  pen.box(left - 4, pad.y, pad.half * 2 + 8, 10, "#ffe14d", 3);
  pen.box(pad.x - 4, pad.y, 8, 10, "#22263a");
}

export default {
  draw(pen, state) {
    const { load, trolley, phase, tick } = state;
    const isHung = phase === "slung" || phase === "carried";
    site(pen, state);
    frame(pen, state);
    pen.at({ x: 96, y: 484, scale: 0.7 }, () =>
      athlete(pen, BANKSMAN, { facing: 1, hands: [-22, -42, 30, -84 + Math.sin(tick / 4) * 10] }),
    );
    const rise = isHung ? (load.x - trolley) ** 2 / 500 : 0;
    pen.line([trolley, 90, isHung ? load.x : trolley, 178 - rise], "#22263a", 2);
    pen.box(trolley - 16, 80, 32, 14, "#33374a", 4);
    pen.at({ x: load.x, y: load.y - rise, turn: isHung ? (trolley - load.x) / 400 : 0 }, () => {
      if (isHung) pen.curve("M-22-32L0-52L22-32", "#22263a");
      for (const brick of range(9))
        pen.box(
          (brick % 3) * 16 - 24,
          Math.floor(brick / 3) * 9 - 33,
          15,
          8,
          brick % 2 ? "#d9694a" : "#c2503a",
          1,
        );
      pen.box(-27, -6, 54, 6, "#8a5632", 2);
    });
    if (state.placed < 3) caption(pen, "Follow the swing to calm it", 514);
  },
  status: ({ placed, lives }) => `Placed ${placed} · Lives ${lives}`,
  effects: {
    unhook: { notes: tune("square", 0.015, 740, 554) },
    thud: { notes: tune("triangle", 0.06, 87, 175), sparks: "#d9cdb8", shake: true },
    gentle: { notes: tune("triangle", 0.06, 175, 523, 698), sparks: "#ffe14d" },
    smash: { notes: tune("sawtooth", 0.04, 175, 98, 131, 58), sparks: "#c2503a", shake: true },
  },
} satisfies View<TowerCrane>;
