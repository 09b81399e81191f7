import { audience, head, LOOKS } from "../../art/folk";
import { meter } from "../../art/props";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { type Karaoke, LOWEST_Y, PITCHES, STEP } from "./rules";

const SCALE = [262, 294, 330, 392, 440, 523];
const NOW_X = 130;

function stage(pen: Pen, { tick, singing, streak }: Karaoke): void {
  pen.backdrop("#3a0f2a");
  for (const fold of range(12))
    pen.box(fold * 30, -20, 28, 280, pen.fade(0, 260, "#6e1238", "#c22a55"), 14);
  pen.glow(180, 130, 130, "#ffe9a8");
  pen.at({ x: 180, y: 240, turn: Math.sin(tick / 10) * (singing ? 0.1 : 0.02) }, () => {
    pen.line([20, -84, 54, -90, 74, singing ? -134 : -60], LOOKS[3].skin, 12);
    pen.shape("M-24-96H24L16-56L44 10H-44L-16-56z", "#35d0c0");
    pen.at({ y: -124, scale: 1.6 }, () => head(pen, LOOKS[3], singing ? "singing" : "happy"));
    pen.line([-22, -86, -44, -64, -26, -84], LOOKS[3].skin, 12);
    pen.line([-28, -78, -16, -96], "#241a2b", 6);
    pen.disc(-14, -99, 8, "#c5ced8");
  });
  audience(pen, 240 - Math.min(14, streak / 4), "#1d0a24", tick);
}

export default {
  draw(pen, state) {
    const { song, tick, voice } = state;
    stage(pen, state);
    pen.box(0, 256, 360, 284, "#1d0a24");
    for (const pitch of range(PITCHES))
      pen.line([76, LOWEST_Y - pitch * STEP, 360, LOWEST_Y - pitch * STEP], "#ffffff22");
    for (let ahead = -12; ahead < 62; ahead += 1) {
      const [from, to, x] = [song[tick + ahead], song[tick + ahead + 1], NOW_X + ahead * 4];
      if (from && to) pen.line([x, from, x + 4, to], ahead < 0 ? "#7a3a78" : "#ff7ac0", 24);
    }
    pen.box(14, 268, 52, 226, "#ffffff22", 26);
    pen.disc(40, voice, 22, "#c5ced8");
    pen.curve(`M32 ${voice - 4}l8-8l8 8M32 ${voice + 4}l8 8l8-8`, "#1d0a24", 3);
    if (state.inTune) pen.glow(NOW_X, voice, 46, "#ffe873");
    pen.disc(NOW_X, voice, state.singing ? 11 : 7, state.inTune ? "#ffe873" : "#fff");
    meter(pen, 22, state.breath, "#35d0c0", state.breath > 0 ? "Breath" : "Let go to breathe");
  },
  status: ({ inTune }) => (inTune ? "In tune" : "Find the note"),
  effects: {
    ...Object.fromEntries(
      SCALE.map((hertz, pitch) => [`sing${pitch}`, { notes: tune("sine", 0.14, hertz) }]),
    ),
    applause: { sparks: "#ffe873" },
  },
} satisfies View<Karaoke>;
