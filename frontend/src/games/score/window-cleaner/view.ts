import { athlete } from "../../art/athlete";
import { caption } from "../../art/sportsGround";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { PANES, paneAt, type WindowCleaner } from "./rules";

const CLEANER = { skin: "#9a6038", shirt: "#e8463c", shorts: "#27518f", hair: "#ffd23f" };

function facade(pen: Pen, tick: number): void {
  pen.backdrop("#58b7f5", "#dff4ff");
  for (const start of [30, 260]) {
    pen.at({ x: ((start + tick / 4) % 460) - 50, y: 30 + start / 12 }, () => {
      pen.shape("M-40 10q0-18 20-16q16-24 36-2q26-2 26 18z", "#fff");
    });
  }
  pen.box(14, 92, 332, 448, "#f0dcc0");
  pen.box(6, 80, 348, 18, "#c98f6a", 5);
  pen.at({ x: 290, y: 72 + Math.abs(Math.sin(tick / 9)) * -3 }, () => {
    pen.shape("M-18-2l10 10h12q8-6 6-20q-8-6-11 6z", "#7d86a8");
    pen.shape("M9-12l7 2l-6 3z", "#ff8a3d");
  });
}

function pane(pen: Pen, { dirty, wiped }: WindowCleaner, index: number): void {
  if (!dirty.includes(index)) {
    pen.box(-26, -26, 52, 52, "#e3c9a5", 4);
    pen.curve("M-25-9h50M-25 9h50M0-25v16M-12-9v18M12-9v18M0 9v16", "#f0dcc0", 2);
    return;
  }
  const isClean = wiped.includes(index);
  pen.box(-30, -30, 60, 60, "#33415c", 5);
  pen.box(-26, -26, 52, 52, isClean ? "#6fd0fa" : "#7d7a5a", 3);
  if (isClean) pen.curve("M-18-4l14-14M-17 6l22-22", "#fff9", 3);
  else
    for (const spot of range(4))
      pen.disc(((index * 7 + spot * 23) % 34) - 17, spot * 11 - 17, 4 + (spot % 3) * 2, "#57503a");
}

export default {
  draw(pen, state) {
    const { wiped, tick, climbing } = state;
    facade(pen, tick);
    for (const index of PANES) pen.at(paneAt(index), () => pane(pen, state, index));
    const spots = wiped.map(paneAt);
    if (climbing === 0)
      pen.line(
        spots.flatMap(({ x, y }) => [x, y]),
        "#fffc",
        12,
      );
    const { x, y } = spots[spots.length - 1];
    pen.line([x, 90, x, y], "#8a5632", 2);
    pen.at({ x, y: y + 28 - (climbing > 0 ? (21 - climbing) * 6 : 0), scale: 0.62 }, () => {
      const reach = -84 + Math.sin(tick / 3) * 8;
      athlete(pen, CLEANER, { crouch: 6, hands: [-10, -84, 30, reach] });
      pen.line([38, reach - 16, 38, reach + 16], "#ffd23f", 7);
    });
    caption(pen, `Panes left: ${state.dirty.length - wiped.length}`, 512);
  },
  status: ({ storey }) => `Storey ${storey + 1}`,
  effects: {
    squeak: { notes: tune("sine", 0.018, 1319, 1661) },
    gleam: { notes: tune("sine", 0.05, 1319, 1661, 1976, 2637), sparks: "#fff" },
  },
} satisfies View<WindowCleaner>;
