import { meter, plate } from "../../art/props";
import { middleOf, middlesOf } from "../../boards/grid";
import { mix, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import {
  CHAIN_TICKS,
  columns,
  drop,
  type Lockpick,
  leeway,
  PICKS,
  type Pin,
  SHEAR_Y,
} from "./rules";

function door(pen: Pen): void {
  pen.backdrop("#1d3557");
  for (const plank of range(6)) {
    pen.box(plank * 60 + 2, 0, 56, 540, plank % 2 ? "#2f5585" : "#294b78");
    pen.at({ x: plank * 60 + 30, y: (plank * 190) % 480 }, () =>
      pen.curve("M0-70Q-16 0 0 70Q14 0 0-70", "#00000022"),
    );
  }
}

function pinStack(pen: Pen, pin: Pin, gap: number): void {
  const y = SHEAR_Y + drop(pin);
  const top = y - gap - 36;
  pen.box(-19, 156, 38, 244, "#35240f", 12);
  const coils = range(9).flatMap((coil) => [coil % 2 ? 11 : -11, mix(162, top, coil / 8)]);
  pen.line(coils, "#c5ced8", 2.5);
  pen.box(-14, top, 28, 36, pin.set ? "#7dffb0" : "#dfe6ee", 5);
  pen.at({ y: y + gap }, () => {
    pen.shape("M-14 0h28v46L0 62l-14-16z", pin.set ? "#2fbf71" : "#f0653f");
    pen.line([-7, 6, -7, 40], "#ffffff66", 3);
  });
}

export default {
  draw(pen, state) {
    door(pen);
    pen.at({ y: state.opening ? -34 : 0 }, () => {
      pen.curve("M90 170V130C90 24 270 24 270 130V142", "#7b8794", 32);
      pen.curve("M86 170V130C86 22 266 22 266 130V142", "#d9e1ea", 14);
    });
    plate(pen, { x: 14, y: 138, width: 332, height: 306 }, "#f7d477", "#b8832b");
    pen.box(14, 392, 310, 28, "#35240f", 6);
    const grid = columns(state.pins);
    for (const [index, pin] of state.pins.entries()) {
      pen.at({ x: middleOf(grid, index).x }, () => {
        pinStack(pen, pin, leeway(state.lock));
        pen.disc(0, 484, 24, pin.set ? "#2fbf71" : "#ffffff33");
        pen.curve(pin.set ? "M-9 484l6 7l12-14" : "M-9 489l9-10l9 10", "#fff", 4);
      });
    }
    pen.line([22, SHEAR_Y, 338, SHEAR_Y], "#5ff2ff66", 8);
    pen.line([22, SHEAR_Y, 338, SHEAR_Y], "#ffffff", 2);
    const sinceSet = state.tick - state.lastSetAt;
    pen.at({ x: middleOf(grid, state.chosen).x, y: 408 }, () => {
      pen.line([-320, 0, -14, 0, 0, -16 - Math.max(0, 24 - sinceSet * 4)], "#eef2f5", 6);
    });
    if (sinceSet < CHAIN_TICKS)
      meter(
        pen,
        20,
        1 - sinceSet / CHAIN_TICKS,
        "#3fb6e0",
        `Next pin +${Math.min(9, 6 + state.chain)}`,
      );
  },
  status: ({ picks }) => `${picks} of ${PICKS} picks`,
  keys: ({ pins }) => middlesOf(columns(pins)).map(({ x }) => ({ x, y: 440 })),
  effects: {
    set: { notes: tune("square", 0.015, 1245, 1661), sparks: "#7dffb0" },
    open: { notes: tune("triangle", 0.06, 208, 415, 622, 831), sparks: "#f7d477" },
    snap: { notes: tune("sawtooth", 0.03, 1400, 120), shake: true },
  },
} satisfies View<Lockpick>;
