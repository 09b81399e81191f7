import { head, LOOKS } from "../../art/folk";
import { caption } from "../../art/props";
import { middleOf } from "../../boards/grid";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import type { OddFace } from "./rules";

const SKINS = ["#f7d2b0", "#d99c66", "#a86a3e", "#70432a"];

function guest(pen: Pen, [skin, style, glasses, mood]: number[]): void {
  pen.shape("M-24 36q0-18 24-18t24 18z", "#2d2547");
  pen.shape("M0 27l-9-5v10l18-10v10z", "#e8463c");
  head(pen, { skin: SKINS[skin], hair: LOOKS[style].hair, style }, mood ? "singing" : "happy");
  if (glasses) for (const x of [-8, 8]) pen.ring(x, -1, 7, "#12c4e0", 2.5);
}

export default {
  draw(pen, { crowd, faces, odd, showing, tick }) {
    pen.backdrop("#fde9ef", "#f6c9d6");
    pen.box(0, 0, 360, 84, "#7a1f45");
    for (const bulb of range(15))
      pen.disc(12 + bulb * 24, 72, 4, (bulb + (tick >> 3)) % 2 ? "#ffd23f" : "#b8832b");
    caption(pen, "Who has no double?", 36);
    const scale = Math.min(1.6, crowd.wide / 58, crowd.tall / 72);
    for (const [seat, face] of faces.entries()) {
      const spot = middleOf(crowd, seat);
      if (showing && seat === odd) pen.disc(spot.x, spot.y, 38 * scale, "#ffd23f");
      const opacity = showing && seat !== odd ? 0.45 : 1;
      pen.at({ ...spot, scale, opacity, turn: Math.sin(tick / 10 + seat * 2) * 0.09 }, () =>
        guest(pen, face),
      );
    }
    pen.curve("M10 506Q95 544 180 506Q265 544 350 506", "#b81f45", 7);
    for (const x of [10, 180, 350]) pen.line([x, 504, x, 540], "#d9a936", 10);
  },
  status: ({ found, lives }) => `Found ${found}, lives ${lives}`,
  effects: {
    caught: { notes: tune("triangle", 0.05, 698, 1109), sparks: "#ffd23f" },
    invited: { notes: tune("square", 0.08, 277, 185), shake: true },
  },
} satisfies View<OddFace>;
