import { bricks, gem, plate } from "../../art/props";
import { range, TURN } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { DIAL, greenFrom, loudness, OPENING, type Safecracker, TUMBLERS } from "./rules";

const BRASS = "#e9c46a";

function gauge(pen: Pen, state: Safecracker): void {
  const swing = (share: number): number => Math.PI * (1.08 + 0.84 * share);
  pen.box(84, 36, 192, 112, BRASS, 22);
  pen.box(90, 42, 180, 100, "#fbf3dc", 17);
  pen.ring(180, 134, 72, "#cdbf9b", 14, swing(0), swing(0.9));
  pen.ring(180, 134, 72, "#1fae62", 14, swing(greenFrom(state.safe) + 0.03), swing(1));
  const tremble = Math.sin(state.tick * 2) * Math.min(0.2, state.rattle);
  pen.at({ x: 180, y: 134, turn: swing(loudness(state)) + tremble }, () =>
    pen.shape("M0-4L82 0L0 4z", "#c8322b"),
  );
  pen.disc(180, 134, 7, "#33302b");
  if (state.rattle > 0.15) pen.text("Gently", 180, 106, "#c8322b");
}

function dial(pen: Pen, state: Safecracker): void {
  pen.disc(0, 7, 126, "#00000055");
  pen.disc(0, 0, 126, state.jammed ? "#d9534a" : pen.fade(-126, 126, "#ffe9a8", "#a87c28"));
  pen.disc(0, 0, 114, "#1c2227");
  for (const mark of range(40)) {
    pen.at({ turn: state.angle + (mark * TURN) / 40 }, () => {
      pen.line([0, -110, 0, mark % 5 ? -103 : -96], "#f4ecd6", 2);
      if (mark % 5 === 0) pen.text(`${mark}`, 0, -82, "#f4ecd6");
      if (mark % 2 === 0) pen.disc(0, -56, 8, "#87929b");
    });
  }
  pen.disc(0, 0, 54, pen.fade(-54, 54, "#eef2f5", "#87929b"));
  pen.at({ turn: state.angle }, () =>
    pen.curve("M-26 8A27 27 0 1 1 20 18M22 6l-2 12l12-1", "#56616b", 5),
  );
  pen.shape("M-10-138h20l-10 20z", "#e8463c");
}

function hoard(pen: Pen): void {
  pen.box(24, 24, 312, 492, "#10161a", 14);
  pen.glow(180, 300, 190, "#ffd23f");
  for (const shelf of [170, 320, 470]) {
    pen.box(24, shelf, 312, 10, "#56616b");
    for (const bar of range(4)) {
      pen.at({ x: 75 + bar * 70, y: shelf }, () => pen.shape("M-30 0l8-26h44l8 26z", BRASS));
      gem(pen, 75 + bar * 70, shelf - 42, bar % 2 ? "#ff5d8f" : "#5fd4ff", 1.4);
    }
  }
}

export default {
  draw(pen, state) {
    bricks(pen, "#2c1a19", "#4a2925");
    if (state.opening) hoard(pen);
    pen.at({ x: state.opening ? -Math.min(330, (OPENING - state.opening) * 30) : 0 }, () => {
      plate(pen, { x: 16, y: 16, width: 328, height: 504 }, "#2f7565", "#17423b");
      pen.curve("M40 60V470Q60 474 64 498H296Q300 474 320 470V60", `${BRASS}88`, 2);
      gauge(pen, state);
      for (const bolt of range(TUMBLERS)) {
        pen.disc(136 + bolt * 44, 182, 15, BRASS);
        pen.disc(136 + bolt * 44, 182, 11, bolt < state.fallen ? "#7dffb0" : "#12302b");
      }
      pen.at(DIAL, () => dial(pen, state));
    });
  },
  status: ({ safe }) => `Safe ${safe + 1}`,
  effects: {
    click: { notes: tune("square", 0.008, 180) },
    near: { notes: tune("square", 0.012, 520) },
    tumbler: { notes: tune("triangle", 0.05, 147, 587), sparks: BRASS },
    open: { notes: tune("triangle", 0.08, 294, 440, 587, 880), sparks: "#ffd23f" },
    jam: { notes: tune("sawtooth", 0.06, 82, 73), shake: true },
  },
} satisfies View<Safecracker>;
