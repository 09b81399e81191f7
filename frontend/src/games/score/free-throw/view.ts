import { athlete } from "../../art/athlete";
import { caption, slingBand } from "../../art/sportsGround";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { BALLS, BOARD_X, FLOOR, type FreeThrow, GRAVITY, POWER, RADIUS, RIM_X } from "./rules";

const KIT = { skin: "#6b4329", shirt: "#ffd23f", shorts: "#7a3fd0" };

function gym(pen: Pen): void {
  pen.backdrop("#17566b", "#2b8f98");
  for (const x of [24, 134, 244]) {
    pen.at({ x, y: 40 }, () => {
      pen.shape("M0 110V44a44 44 0 0 1 88 0v66z", "#bdf0f533");
      pen.curve("M44 0v110M0 56h88", "#17566b", 4);
      pen.shape("M0 110h88l-70 330h-130z", "#ffffff0a");
    });
  }
  for (const flag of range(12)) {
    const [x, y] = [flag * 30, 8 + Math.sin(flag / 3.5) * 18];
    pen.polygon([x, y, x + 26, y, x + 13, y + 22], ["#ff8a3d", "#ffd23f", "#fff"][flag % 3]);
    pen.box(x + 1, 392, 28, 70, "#1d6378", 6);
  }
  pen.box(0, FLOOR - 14, 360, 90, pen.fade(FLOOR, 540, "#efbd78", "#cf8d48"));
  for (const plank of range(13)) pen.line([plank * 30, 457, plank * 42 - 72, 540], "#0001", 2);
  pen.shape("M210 462H360v44H190z", "#d8483a99");
}

function basket(pen: Pen, { rimY, sunk, age }: FreeThrow): void {
  pen.line([350, FLOOR + 10, 350, rimY - 10, BOARD_X + 4, rimY - 30], "#1c2440", 9);
  pen.box(BOARD_X, rimY - 92, 9, 108, "#f6fbff", 4);
  const hem = rimY + 42 + (sunk ? Math.sin(age / 2) * 5 : 0);
  for (const cord of range(5)) {
    const top = RIM_X + 2 + cord * 14;
    pen.line(
      [278 + Math.max(cord - 1, 0) * 9, hem, top, rimY, 278 + Math.min(cord + 1, 4) * 9, hem],
      "#fffd",
      1.5,
    );
  }
  pen.line([RIM_X, rimY, BOARD_X, rimY], "#ff5a36", 5);
}

export default {
  draw(pen, state) {
    const { hands, ball, aim, thrown } = state;
    gym(pen);
    const hop = ball ? Math.sin(Math.min(Math.PI, state.age / 4)) * 16 : 0;
    pen.oval(hands.x - 20, FLOOR + 4, 26, 6, "#0003");
    pen.at({ x: hands.x - 20, y: FLOOR + 4 - hop }, () => {
      athlete(pen, KIT, { facing: 1, crouch: aim ? 8 : 0, hands: [14, -92, 26, -94] });
    });
    if (aim) {
      for (const dot of range(20 - thrown)) {
        const steps = dot * 4;
        const y = hands.y + aim.y * POWER * steps + (GRAVITY * steps * (steps + 1)) / 2;
        pen.disc(hands.x + aim.x * POWER * steps, y, 3, "#fffc");
      }
    }
    const { x, y } = ball ?? hands;
    if (state.streak >= 2) pen.glow(x, y, 34, "#ffb13d");
    pen.at({ x, y, turn: ball ? -state.age / 5 : 0 }, () => {
      pen.disc(0, 0, RADIUS, "#f5812a");
      pen.curve("M-12 0h24M0-12v24M-8-8q6 8 0 16M8-8q-6 8 0 16", "#5d2a0c", 1.2);
    });
    basket(pen, state);
    slingBand(pen, state);
    if (thrown === 0 && !ball) caption(pen, "Drag down from anywhere, then let go", 518);
  },
  status: ({ thrown }) => `Ball ${Math.min(thrown + 1, BALLS)} of ${BALLS}`,
  effects: {
    throw: { notes: tune("sine", 0.03, 262, 349) },
    clang: { notes: tune("square", 0.02, 233, 247) },
    basket: { notes: tune("triangle", 0.07, 466, 622), sparks: "#f5812a" },
    swish: { notes: tune("triangle", 0.05, 622, 784, 932, 1245), sparks: "#fff" },
  },
} satisfies View<FreeThrow>;
