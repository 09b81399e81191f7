import { athlete } from "../../art/athlete";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { heightOf, LEVEL, leanOf, STAMINA, type Weightlifting, whiteLights } from "./rules";

const LIFTER = { skin: "#d99a6c", shirt: "#d8313f", shorts: "#d8313f", hair: "#4a2412" };
const PLATES = ["#2f7fe0", "#ffd23f", "#2fb36b", "#ee5448"];

function bigTop(pen: Pen): void {
  pen.backdrop("#fbeccb");
  for (const stripe of range(7)) {
    pen.polygon([180, -160, stripe * 110 - 180, 440, stripe * 110 - 125, 440], "#f0b98d");
  }
  pen.glow(180, 270, 200, "#ffffff");
  for (const mirror of [false, true]) {
    pen.at({ x: 180, mirror }, () => pen.shape("M0 0H180V300Q150 90 60 30Q30 40 0 22z", "#9c2440"));
  }
  pen.box(0, 420, 360, 120, "#54203c");
  pen.box(40, 420, 280, 34, "#27518f", 10);
  pen.oval(180, 420, 140, 18, "#f2c14e");
}

function barbell(pen: Pen, kilos: number): void {
  pen.line([-158, 0, 158, 0], "#59607a", 7);
  for (const side of [-1, 1]) {
    for (const plate of range(Math.min(6, Math.ceil(kilos / 30)))) {
      const half = 42 - plate * 4;
      pen.box(side * (94 + plate * 11) - 5, -half, 10, half * 2, PLATES[plate % 4], 4);
    }
  }
}

function spiritLevel(pen: Pen, state: Weightlifting): void {
  const [lean, { strain }] = [Math.min(1, Math.max(-1, leanOf(state))), state];
  pen.box(60, 78, 240, 26, "#22263a", 13);
  pen.box(180 - LEVEL * 110, 81, LEVEL * 220, 20, "#3fd98a", 8);
  pen.disc(180 + lean * 110, 91, 10, "#fff");
  pen.line([70, 114, 70 + 220 * (1 - strain / STAMINA), 114], "#ff8a3d", 6);
  const words =
    Math.abs(lean) < LEVEL / 2
      ? "Hold both to lift"
      : `Rest the ${lean < 0 ? "right" : "left"} arm`;
  pen.box(120, 490, 120, 36, "#22263a", 18);
  for (const judge of range(3))
    pen.disc(144 + judge * 36, 508, 12, judge < whiteLights(state) ? "#fff" : "#ee5448");
  pen.text(words, 180, 474, "#fff");
}

export default {
  draw(pen, state) {
    const { resting, kilos } = state;
    const [height, lean] = [heightOf(state), leanOf(state)];
    bigTop(pen);
    const isDropped = resting > 0 && height < 1;
    const bar = isDropped ? -14 : -48 - height * 58;
    const turn = isDropped ? 0 : lean * 0.4;
    const tilt = Math.sin(turn) * 28;
    pen.at(
      { x: 180 + (state.strain && !resting ? Math.sin(state.tick * 2) : 0), y: 422, scale: 2.3 },
      () => {
        const hands = isDropped ? undefined : ([-28, bar - tilt, 28, bar + tilt] as const);
        athlete(pen, LIFTER, { hands, feet: [-18, 0, 18, 0], crouch: 14 * (1 - height) });
        pen.at({ y: 14 * (1 - height) - 80 }, () =>
          pen.curve("M-11-2q3 6 11 2q8 4 11-2", LIFTER.hair, 3),
        );
      },
    );
    pen.at({ x: 180, y: 422 + bar * 2.3, turn }, () => barbell(pen, kilos));
    pen.text(`${kilos} kg`, 180, 56, "#54203c", { size: 26, outline: "#fff" });
    spiritLevel(pen, state);
  },
  status: ({ lives }) => `Tries left: ${lives}`,
  effects: {
    creak: { notes: tune("sawtooth", 0.03, 87, 93) },
    lifted: { notes: tune("sawtooth", 0.09, 262, 262, 392, 523), sparks: "#f2c14e" },
    dropped: { notes: tune("square", 0.07, 82, 55), sparks: "#59607a", shake: true },
  },
} satisfies View<Weightlifting>;
