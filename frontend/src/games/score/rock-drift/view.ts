import { gem } from "../../art/props";
import { type Point, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { HEIGHT, WIDTH } from "../../engine/rules";
import { tune, type View } from "../../engine/view";
import { type Rock, type RockMiner, worth } from "./rules";

const ORES = ["#ffd23f", "#5ee6ff", "#ff7ad9"];

function belt(pen: Pen, tick: number): void {
  pen.backdrop("#061a22", "#0f3a40");
  for (const star of range(46)) {
    pen.disc(
      (star * 113 + tick * 0.05 * (star % 4)) % 360,
      (star * star * 31) % 540,
      1,
      "#bff7ee99",
    );
  }
  pen.glow(40, 90, 210, "#d9772e");
  pen.at({ x: 180, y: 230, turn: -0.5 }, () => {
    for (const speck of range(60)) {
      const x = ((speck * 67 + tick * 0.15) % 560) - 280;
      pen.disc(x, ((speck * speck * 13) % 90) - 45, 1 + (speck % 3), "#e8b98a2e");
    }
  });
  pen.at({ x: 84, y: 84, turn: tick / 400, opacity: 0.4 }, () => {
    pen.ring(0, 0, 36, "#d5e2f2", 9);
    pen.curve("M-36 0H36M0-36V36", "#d5e2f2", 4);
    pen.disc(0, 0, 10, "#ffc233");
    for (const x of [-76, 46]) pen.box(x, -10, 30, 20, "#3f8fe0", 2);
  });
  pen.at({ x: 320, y: 520, turn: -0.4, opacity: 0.45 }, () => {
    pen.glow(0, 0, 240, "#2fb5c8");
    pen.disc(0, 0, 140, pen.fade(-140, 60, "#6fe0d0", "#1f7a8c", "#52c4c0", "#175d78", "#3aa6b0"));
    pen.curve("M-139-14C-400 50 400 50 139-14", "#ffe6c0", 9);
  });
}

function boulder(pen: Pen, { size }: Rock): void {
  pen.shape("M-38-8l12-22l24-9l27 10l14 24l-7 25l-24 19l-30-6l-17-19z", "#95837f");
  pen.shape("M39-5l-7 25l-24 19l-30-6l-17-19q46 22 78-19z", "#6a5a5e");
  pen.oval(-16, -14, 8, 6, "#6a5a5e");
  pen.oval(18, -16, 5, 4, "#6a5a5e");
  gem(pen, 2, 3, ORES[size - 1], 2.2 - size * 0.45);
}

function tug(pen: Pen, { reload, shield }: RockMiner): void {
  for (const dot of range(6)) pen.disc(40 + dot * 18, 0, 1.6, "#ffffff77");
  if (shield > 0) pen.ring(0, 0, 25, "#5ee6ff99", 3);
  pen.line([4, 0, 20 - Math.max(0, reload) * 0.6, 0], "#d5e2f2", 6);
  for (const y of [-15, 8]) pen.box(-14, y, 20, 7, "#e8622e", 3);
  pen.oval(0, 0, 14, 11, "#ffc233");
  pen.disc(2, 0, 6, "#17495c");
  pen.disc(4, -2, 2, "#fff");
}

/** Space wraps round, so whatever crosses an edge shows at both. */
function copiesOf({ x, y }: Point): Point[] {
  const near = (at: number, size: number) =>
    [at - size, at, at + size].filter((copy) => copy > -40 && copy < size + 40);
  return near(x, WIDTH).flatMap((across) =>
    near(y, HEIGHT).map((down) => ({ x: across, y: down })),
  );
}

export default {
  draw(pen, state) {
    belt(pen, state.tick);
    for (const rock of state.rocks) {
      const pose = { scale: rock.size / 3, turn: (state.tick * rock.across) / 40 };
      for (const spot of copiesOf(rock)) pen.at({ ...spot, ...pose }, () => boulder(pen, rock));
    }
    for (const { x, y, across, down } of state.shots) {
      pen.line([x, y, x - across, y - down], "#fff3b0", 4);
    }
    for (const spot of copiesOf(state.ship)) {
      pen.at({ ...spot, turn: state.heading }, () => tug(pen, state));
    }
  },
  status: (state) => `Hull: ${state.lives}, next hit: +${worth(state)}`,
  effects: {
    fire: { notes: tune("square", 0.02, 880, 587) },
    crack: { notes: tune("sawtooth", 0.04, 117, 78), sparks: "#95837f" },
    ore: { notes: tune("triangle", 0.04, 1047, 1397), sparks: "#ffd23f" },
    dent: { notes: tune("square", 0.08, 110, 104, 69), sparks: "#e8622e", shake: true },
  },
} satisfies View<RockMiner>;
