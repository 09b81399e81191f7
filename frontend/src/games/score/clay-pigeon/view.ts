import { caption } from "../../art/props";
import { clouds } from "../../art/water";
import { mix, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import {
  type Clay,
  type ClayPigeon,
  clayAt,
  HORIZON,
  PULLS,
  SHELLS,
  SHOT_FLIGHT,
  SPREAD,
} from "./rules";

const PRACTICE_PULLS = 3;

function moor(pen: Pen, tick: number): void {
  pen.backdrop("#7fb2cf", "#cfe6ea", "#f3f0d8");
  clouds(pen, 70, tick / 5);
  clouds(pen, 230, 200 + tick / 9, "#ffffff77");
  pen.shape("M0 370Q80 300 170 356Q270 296 360 350V440H0z", "#a79bc4");
  pen.shape("M0 400Q120 356 220 392T360 384V440H0z", "#8a76a8");
  pen.box(0, HORIZON, 360, 130, pen.fade(HORIZON, 540, "#8fa35a", "#55703f"));
  for (const clump of range(18)) {
    pen.at({ x: (clump * 101) % 360, y: 426 + clump * 6, scale: 0.6 + clump / 18 }, () => {
      pen.curve("M-8 0l-3-8M0 0v-11M8 0l3-8", "#b56fc4", 5);
    });
  }
  for (const x of [22, 338]) {
    pen.at({ x, y: HORIZON, mirror: x > 180 }, () => {
      pen.box(-24, -24, 40, 32, "#3f5c45", 3);
      pen.shape("M-28-22L-24-34L22-26V-20z", "#2b3d30");
      pen.box(2, -15, 12, 8, "#16201a", 2);
    });
  }
}

function disc(pen: Pen, clay: Clay, showsLead: boolean): void {
  for (const ago of [3, 6, 9, 12]) {
    const { x, y } = clayAt(clay, -ago);
    pen.disc(x, y, 5 - ago / 4, "#ffffff99");
  }
  if (showsLead) {
    const { x, y } = clayAt(clay, SHOT_FLIGHT);
    pen.ring(x, y, 16, "#22263a88", 2.5);
  }
  pen.at({ ...clayAt(clay), turn: clay.dx * 0.07 }, () => {
    pen.oval(0, 2, 16, 7, "#33221f");
    pen.oval(0, 0, 16, 6, "#ff6a1f");
    pen.oval(0, -3, 9, 4, "#ffa45c");
  });
}

function shotgun(pen: Pen, { aim, shots, shells }: ClayPigeon): void {
  const kick = Math.max(0, ...shots.map(({ age }) => 18 - age * 3));
  pen.at({ x: 180, y: 570 + kick, turn: Math.atan2(aim.x - 180, 570 - aim.y) }, () => {
    if (kick > 8) pen.shape("M0-196l9 26l16-8l-12 30h-26l-12-30l16 8z", "#ffd23f");
    pen.shape("M-17 0L-13-84H13L17 0z", "#8a4f28");
    pen.curve("M-5-20L-4-146M5-20L4-146", "#343846", 9);
    pen.disc(0, -146, 2.5, "#ffd23f");
  });
  for (const shell of range(SHELLS)) {
    pen.at({ x: 20 + shell * 24, y: 484, opacity: shell < shells ? 1 : 0.25 }, () => {
      pen.box(0, 0, 17, 38, "#d9342b", 4);
      pen.box(-1, 28, 19, 12, "#e8c15c", 2);
    });
  }
}

export default {
  draw(pen, state) {
    const isPractice = state.pull <= PRACTICE_PULLS;
    moor(pen, state.tick);
    for (const clay of state.clays) if (clay.age >= 0) disc(pen, clay, isPractice);
    for (const { x, y, age } of state.shots) {
      const share = Math.min(1, age / SHOT_FLIGHT);
      for (const pellet of range(14)) {
        const reach = SPREAD * share * Math.sqrt(pellet / 13);
        const [across, down] = [Math.cos(pellet * 2.4) * reach, Math.sin(pellet * 2.4) * reach];
        pen.disc(mix(180, x, share) + across, mix(430, y, share) + down, 1.8, "#343846");
      }
    }
    shotgun(pen, state);
    if (isPractice) caption(pen, "Tap the ring ahead of the clay", 28);
  },
  status: ({ pull, streak }) => `Pull ${Math.max(1, pull)} of ${PULLS} · Streak: ${streak}`,
  effects: {
    trap: { notes: tune("triangle", 0.025, 180, 420) },
    bang: { notes: tune("sawtooth", 0.02, 240, 90, 60) },
    empty: { notes: tune("square", 0.01, 950) },
    chip: { notes: tune("square", 0.025, 988, 740), sparks: "#ff6a1f" },
    dust: { notes: tune("triangle", 0.04, 988, 1319, 1760), sparks: "#ffa45c", shake: true },
  },
} satisfies View<ClayPigeon>;
