import { bricks, caption, meter, plate } from "../../art/props";
import { middleOf } from "../../boards/grid";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { CHOICES, type DiceGame, TABLE, TURNS, targetOf, total, worth } from "./rules";

// Places on a three by three grid.
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function die(pen: Pen, face: number): void {
  pen.box(-30, -24, 60, 60, "#b9a98c", 13);
  pen.box(-30, -30, 60, 60, "#fffaf0", 13);
  for (const pip of PIPS[face - 1])
    pen.disc(
      (pip % 3) * 16 - 16,
      Math.floor(pip / 3) * 16 - 16,
      6,
      face === 1 ? "#d9363e" : "#241a2b",
    );
}

export default {
  draw(pen, state) {
    const { rolled, kept, phase, age, turn } = state;
    bricks(pen, "#24140c", "#3d2314");
    pen.box(6, 186, 348, 240, "#b9773f", 46);
    pen.box(16, 196, 328, 220, "#8c1f38", 38);
    pen.glow(180, 300, 150, "#e0506a");
    meter(
      pen,
      36,
      total(kept) / targetOf(turn),
      "#e8a92e",
      `${total(kept)} of ${targetOf(turn)} to treble`,
    );
    plate(pen, { x: 6, y: 62, width: 348, height: 80 }, "#c9984a", "#8a5f22");
    for (const [slot, face] of kept.entries())
      pen.at({ x: 40 + slot * 40, y: 102, scale: 0.6 }, () => die(pen, face));
    const prompts = {
      keep: "Tap a number to keep",
      decide: "Bank it, or risk it for a new number",
      bust: "Bust: no new number",
    };
    caption(pen, prompts[phase], 166);
    const tumble = Math.max(0, 1 - age / 9);
    for (const [slot, face] of rolled.entries()) {
      const { x, y } = middleOf(TABLE, slot);
      const opacity = phase === "decide" || kept.includes(face) ? 0.4 : 1;
      pen.at(
        { x, y: y + tumble * 60, turn: Math.sin(slot * 7 + face) * (0.2 + tumble * 6), opacity },
        () => die(pen, face),
      );
    }
    for (const [index, label] of [`Roll ${rolled.length}`, `Bank ${worth(state)}`].entries()) {
      pen.at({ ...middleOf(CHOICES, index), opacity: phase === "decide" ? 1 : 0.3 }, () => {
        pen.box(-74, -30, 148, 60, index ? "#ffd23f" : "#7cc4ff", 30);
        pen.text(label, 0, 1, "#241a2b", { size: 23 });
      });
    }
  },
  status: ({ turn }) => `Turn ${turn + 1} of ${TURNS}`,
  effects: {
    roll: { notes: tune("square", 0.02, 310, 190, 350, 170, 260) },
    keep: { notes: tune("triangle", 0.03, 622) },
    bank: { notes: tune("triangle", 0.05, 932, 1245, 1865), sparks: "#ffd23f" },
    bust: { notes: tune("sawtooth", 0.1, 196, 165, 123), shake: true },
  },
} satisfies View<DiceGame>;
