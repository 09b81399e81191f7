import { audience, head, LOOKS } from "../../art/folk";
import { caption } from "../../art/props";
import { middleOf, middlesOf } from "../../boards/grid";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { DRUMS, type DrumEcho, isBackwards, isCalling } from "./rules";

const SHELLS = ["#e8463c", "#2b9fd1", "#f2b632", "#3cb878"];

function drum(pen: Pen, color: string, isRinging: boolean): void {
  if (isRinging) pen.glow(0, -20, 110, "#ffffff");
  pen.oval(0, 58, 46, 9, "#00000044");
  pen.shape("M-62-24Q-60 22-24 32L-36 56Q0 68 36 56L24 32Q60 22 62-24z", color);
  pen.curve("M-56-10L-36 22L-28-2L-12 28L0 2L12 28L28-2L36 22L56-10", "#fff3d6", 2.5);
  pen.oval(0, -26, 65, 32, "#5a3018");
  pen.oval(0, -28, 59, 27, isRinging ? color : "#f3dcb0");
  pen.oval(0, -28, 26, 11, isRinging ? "#fff" : "#dfbf88");
}

export default {
  draw(pen, state) {
    const { struck, tick } = state;
    const [isRinging, calling] = [tick - struck.at < 10, isCalling(state)];
    pen.backdrop("#5a2a6e", "#f08a4b", "#a8502c", "#6b2f1c");
    pen.disc(285, 150, 48, "#ffd98a");
    pen.shape("M50 200l4-70l-44-14q50-40 104 0l-52 14l4 70z", "#4a1f3a");
    audience(pen, 180, "#4a1f3a", tick);
    pen.box(0, 225, 360, 315, pen.fade(225, 540, "#b8663a", "#6b2f1c"));
    pen.shape("M136 232q0-76 44-76t44 76z", "#1fa5a0");
    pen.curve("M150 196l10 12l10-12l10 12l10-12l10 12l10-12", "#ffd23f", 4);
    for (const side of [-1, 1]) {
      const isDown = calling && isRinging && struck.drum % 2 === (side + 1) / 2;
      pen.line(
        [180 + side * 32, 178, 180 + side * 62, 190, 180 + side * 76, isDown ? 236 : 150],
        LOOKS[0].skin,
        13,
      );
    }
    pen.at({ x: 180, y: 132, scale: 1.5 }, () =>
      head(pen, LOOKS[0], calling ? "singing" : "happy"),
    );
    for (const [index, color] of SHELLS.entries()) {
      const isStruck = isRinging && struck.drum === index;
      pen.at({ ...middleOf(DRUMS, index), scale: isStruck ? 1.08 : 1 }, () =>
        drum(pen, color, isStruck),
      );
    }
    const backwards = isBackwards(state.round);
    caption(
      pen,
      `${calling ? "Watch" : "Your turn"}${backwards ? ": play it backwards" : ""}`,
      26,
      backwards ? "#ffd23f" : "#fff",
    );
    for (const beat of state.call.keys()) {
      const isPlayed = beat < state.call.length - state.answer.length;
      pen.disc(
        191 + (beat - state.call.length / 2) * 22,
        56,
        7,
        isPlayed ? "#ffd23f" : "#ffffff55",
      );
    }
  },
  status: ({ round, lives }) => `Round ${round + 1}, lives ${lives}`,
  keys: () => middlesOf(DRUMS),
  effects: {
    drum0: { notes: tune("triangle", 0.05, 165, 147) },
    drum1: { notes: tune("triangle", 0.05, 220, 196) },
    drum2: { notes: tune("triangle", 0.05, 294, 262) },
    drum3: { notes: tune("triangle", 0.05, 392, 349) },
    cheer: { notes: tune("sine", 0.06, 784, 1047, 784, 1319), sparks: "#ffd23f" },
    fumble: { notes: tune("sawtooth", 0.07, 104, 78), shake: true },
  },
} satisfies View<DrumEcho>;
