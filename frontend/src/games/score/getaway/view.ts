import { mix, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { CAR_Y, type Getaway, laneX } from "./rules";

const PAINTS = ["#ffd23f", "#4aa8f0", "#a98bf0", "#eef0f4"];
const ROOFS = ["#d9825b", "#7a6ca8", "#e0b062"];

function car(pen: Pen, paint: string): void {
  pen.box(-17, -27, 40, 64, "#00000044", 12);
  for (const y of [-24, 12]) pen.box(-22, y, 44, 13, "#14141c", 3);
  pen.box(-19, -32, 38, 64, paint, 12);
  pen.shape("M-15-13Q0-20 15-13L12-2H-12zM-12 16H12L14 24Q0 27-14 24z", "#1d2a44");
  pen.curve("M-14-28l5-2M14-28l-5-2", "#fffbe0", 4);
  pen.curve("M-14 30h5M14 30h-5", "#ff3b3b", 3);
}

function street(pen: Pen, travelled: number): void {
  pen.backdrop("#34354b", "#41405a");
  for (const x of [0, 312]) pen.box(x, 0, 48, 540, "#9891a6");
  for (const block of range(7)) {
    const y = ((block * 108 + travelled * 1.4) % 756) - 108;
    for (const x of [116, 180, 244]) pen.line([x, y, x, y + 44], "#ffffff66", 3);
    for (const [side, x] of [-12, 332].entries()) {
      pen.box(x, y, 40, 72, ROOFS[(block + side) % 3], 4);
      pen.box(x + side * 20, y, 20, 72, "#00000022");
      pen.disc(x + 34 - side * 28, y + 90, 15, "#3f9a5f");
    }
  }
  for (const x of [52, 308]) pen.line([x, 0, x, 540], "#ffd23f", 2);
}

function banknotes(pen: Pen): void {
  pen.glow(0, 0, 36, "#7dffb0");
  for (const turn of [-0.35, 0.1]) {
    pen.at({ turn }, () => {
      pen.box(-18, -10, 36, 20, "#58e09a", 3);
      pen.ring(0, 0, 5, "#157347", 2.5);
      pen.curve("M-12-4v8M12-4v8", "#157347");
    });
  }
}

export default {
  draw(pen, state) {
    const { tick, x } = state;
    street(pen, state.travelled);
    for (const { lane, y, kind, paint } of state.things) {
      pen.at({ x: laneX(lane), y }, () =>
        kind === "car" ? car(pen, PAINTS[paint]) : banknotes(pen),
      );
    }
    const opacity = state.dazed % 8 > 4 ? 0.4 : 1;
    pen.at({ x, y: CAR_Y, turn: (laneX(state.lane) - x) / 160, opacity }, () => {
      pen.shape("M-14-30L-38-150H38L14-30z", pen.fade(-150, -30, "#fff6c200", "#fff6c244"));
      if (state.boosting)
        pen.polygon(
          [-12, 30, -7, 56 + (tick % 3) * 6, 0, 36, 7, 66 - (tick % 3) * 6, 12, 30],
          "#ffa53d",
        );
      car(pen, "#f0403a");
      pen.curve("M-3-30v11M3-30v11M-3 1v12M3 1v12", "#fff", 3);
    });
    // The police close in with each crash.
    pen.at({ x: mix(180, x, 0.5) + Math.sin(tick / 14) * 30, y: 470 + state.lives * 18 }, () => {
      const flash = Math.sin(tick / 5) > 0;
      pen.glow(0, 6, 70, flash ? "#ff3860" : "#3f8cf0");
      car(pen, "#f5f7ff");
      pen.box(-13, 3, 13, 7, "#ff3860");
      pen.box(0, 3, 13, 7, "#3f8cf0");
    });
  },
  status: ({ lives }) => `Lives ${lives}`,
  effects: {
    cash: { notes: tune("square", 0.03, 1047, 1397), sparks: "#58e09a" },
    boost: { notes: tune("sawtooth", 0.04, 87, 110, 139, 175) },
    crash: { notes: tune("sawtooth", 0.05, 233, 69, 52), sparks: "#ffa53d", shake: true },
  },
} satisfies View<Getaway>;
