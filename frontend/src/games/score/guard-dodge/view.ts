import { burglar } from "../../art/folk";
import { gem, meter } from "../../art/props";
import { middleOf } from "../../boards/grid";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { BUSHES, GARDEN, type Guard, type GuardDodge, guardsAt, SACK, TORCH, worth } from "./rules";

function bush(pen: Pen): void {
  pen.oval(0, 20, 36, 9, "#00000044");
  pen.shape(
    "M-26 20a16 16 0 0 1-2-30a20 20 0 0 1 34-10a17 17 0 0 1 24 14a14 14 0 0 1-4 26z",
    "#2b8a5c",
  );
  pen.curve("M-20-4q4-7 11-4M4-10q7-3 11 3M-4 10q5-5 11-1", "#56bb7f", 3);
}

function van(pen: Pen): void {
  pen.shape("M-62-26H30L56-2V24H-62z", "#ece6f5");
  pen.shape("M20-19h8L46-2H20z", "#3c5a8a");
  pen.box(-62, 6, 118, 6, "#e8463c");
  for (const x of [-36, 30]) {
    pen.disc(x, 24, 11, "#15151f");
    pen.disc(x, 24, 4, "#aab");
  }
}

function watchman(pen: Pen, guard: Guard): void {
  pen.at({ x: guard.x, y: guard.y, turn: guard.facing }, () => {
    const [along, aside] = [
      TORCH.reach * Math.cos(TORCH.spread),
      TORCH.reach * Math.sin(TORCH.spread),
    ];
    pen.shape(
      `M0 0L${along} ${-aside}A${TORCH.reach} ${TORCH.reach} 0 0 1 ${along} ${aside}z`,
      "#ffec8a66",
    );
    pen.oval(0, 0, 11, 19, "#3a62c9");
    pen.line([4, 13, 20, 4], "#c98a58", 6);
    pen.oval(8, 0, 8, 9, "#11131f");
    pen.disc(0, 0, 11, "#223a85");
    pen.disc(4, 0, 3, "#ffd23f");
  });
}

export default {
  draw(pen, state) {
    const { thief, tick } = state;
    pen.backdrop("#0f3438", "#17493f");
    for (const path of [1, 2, 3, 4]) {
      for (const stone of range(10))
        pen.box(stone * 38 - path * 5, GARDEN.y + path * GARDEN.tall - 12, 34, 24, "#3a5a61", 8);
    }
    pen.box(0, 462, 360, 78, "#23283a");
    for (const guard of guardsAt(tick, state.phase)) watchman(pen, guard);
    const ducked = state.hidden ? -20 : 0;
    pen.at({ x: thief.x, y: thief.y + ducked }, () => burglar(pen, state.hidden ? 0 : tick));
    for (const cell of range(BUSHES))
      pen.at({ ...middleOf(GARDEN, cell), scale: 0.9 }, () => bush(pen));
    pen.at({ x: 180, y: 498 }, () => van(pen));
    if (!state.hidden) pen.at(thief, () => burglar(pen, tick));
    for (const cell of state.jewels) {
      const { x, y } = middleOf(GARDEN, cell);
      pen.glow(x, y, 34, "#ff7ac0");
      gem(pen, x, y + Math.sin(tick / 6) * 3, "#ff5da8", 1.2);
    }
    for (const slot of range(SACK))
      gem(pen, 22 + slot * 26, 505, slot < state.carried ? "#ff5da8" : "#23283a", 0.9);
    if (state.carried)
      pen.text(
        state.carried === SACK ? "Sack full" : `Worth ${worth(state.carried)}`,
        298,
        505,
        "#ffd23f",
      );
    if (state.suspicion > 0) meter(pen, 18, state.suspicion, "#f0653f", "Who's there?");
  },
  status: ({ lives }) => `Lives ${lives}`,
  effects: {
    pocket: { notes: tune("sine", 0.035, 988, 1319), sparks: "#ff5da8" },
    stash: { notes: tune("triangle", 0.06, 330, 392, 494, 659), sparks: "#ffd23f" },
    whistle: { notes: tune("sine", 0.03, 2349, 2489, 2349, 2489, 2349), shake: true },
  },
} satisfies View<GuardDodge>;
