import { countdown, neighbour } from "../../art/townsfolk";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { FLOORS, floorY, type Guest, type LiftOperator, PATIENCE, STOREY } from "./rules";

const FLOOR_COLOURS = ["#c9362f", "#c26a10", "#2f8f4f", "#1f7fb8", "#6a4fd0", "#b8368f"];
const BRASS = "#e6b94f";

function corridor(pen: Pen, floor: number, isTarget: boolean): void {
  pen.box(128, 4 - STOREY, 226, STOREY - 4, "#fbefd9");
  pen.box(128, -26, 226, 26, `${FLOOR_COLOURS[floor]}44`);
  pen.box(128, -5, 226, 5, "#8f2036");
  pen.glow(290, -60, 24, "#ffd23f");
  pen.shape("M284-66h12l4 11h-20z", BRASS);
  pen.disc(328, -40, 23, isTarget ? "#ffe14d" : "#d9c7a5");
  pen.disc(328, -40, 18, FLOOR_COLOURS[floor]);
  pen.text(`${floor + 1}`, 328, -38, "#fff", { size: 22 });
}

function guest(pen: Pen, { from, to, since }: Guest, x: number, tick: number): void {
  const isCross = tick - since > PATIENCE * 0.65;
  pen.at({ x, y: -32, scale: 0.52 }, () =>
    neighbour(pen, Math.floor(since / 7) + to + from * 3, isCross ? "sad" : "happy"),
  );
  pen.disc(x, -58, 12, FLOOR_COLOURS[to]);
  pen.text(`${to + 1}`, x, -57, "#fff", { size: 17 });
}

export default {
  draw(pen, { tick, height, target, doors, waiting, riding }) {
    pen.backdrop("#2a1f3d", "#3d2438");
    pen.curve("M12 50H110l14-16h112l14 16H348", BRASS, 3);
    pen.text("GRAND HOTEL", 180, 19, BRASS, { size: 20 });
    pen.curve("M12 56V524M120 56V524", "#59496b", 3);
    for (const floor of range(FLOORS)) {
      pen.at({ y: floorY(floor) }, () => {
        corridor(pen, floor, floor === target);
        for (const [place, each] of waiting.filter(({ from }) => from === floor).entries()) {
          guest(pen, each, 156 + place * 44, tick);
          countdown(pen, 156 + place * 44, -58, 15, 1 - (tick - each.since) / PATIENCE);
        }
      });
    }
    pen.curve(`M62 56V${Math.round(floorY(height))}m8 0V56`, "#a99fc9");
    pen.at({ y: floorY(height) }, () => {
      pen.box(10, -78, 114, 80, BRASS, 9);
      pen.box(15, -73, doors > 0 ? 114 : 104, 69, "#fff6dc", 6);
      for (const [place, each] of riding.entries()) guest(pen, each, 34 + place * 33, tick);
    });
  },
  status: ({ lives }) => `Complaints left: ${lives}`,
  keys: () => range(FLOORS).map((floor) => ({ x: 346, y: floorY(floor) - 14 })),
  effects: {
    ding: { notes: tune("sine", 0.14, 1319) },
    tip: { notes: tune("sine", 0.11, 1319, 1047), sparks: BRASS },
    stairs: { notes: tune("triangle", 0.06, 262, 233, 208, 185), shake: true },
  },
} satisfies View<LiftOperator>;
