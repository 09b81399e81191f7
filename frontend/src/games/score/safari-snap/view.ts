import { caption } from "../../art/props";
import { clouds } from "../../art/water";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { ANIMALS } from "./animals";
import {
  type Animal,
  CROUCH,
  framing,
  isWinding,
  LEAP,
  type Safari,
  SPECIES,
  worthOf,
} from "./rules";

function savanna(pen: Pen, tick: number): void {
  pen.box(0, 0, 360, 200, pen.fade(0, 200, "#f79d5c", "#ffe9ad"));
  clouds(pen, 50, tick / 8, "#fff3d6aa");
  pen.shape("M60 195L170 96h46L340 195z", "#b5809a");
  pen.shape("M146 118l24-22h46l28 22l-26-6l-14 10l-18-10l-16 8z", "#fff6ef");
  pen.box(0, 190, 360, 350, pen.fade(190, 540, "#d9c46a", "#9ba544"));
  for (const [x, scale] of [
    [52, 1],
    [318, 0.65],
  ]) {
    pen.at({ x, y: 198, scale }, () => {
      pen.curve("M0 0V-30L-20-56M0-30L22-58", "#5c3a26", 5);
      pen.shape("M-54-52Q-30-80 0-74Q34-82 56-54z", "#566e32");
    });
  }
  for (const tuft of range(20)) {
    pen.at({ x: (tuft * 137) % 360, y: 215 + tuft * 13 }, () =>
      pen.curve("M-7-8L0 0V-12M0 0l7-9", "#7f8a35", 2),
    );
  }
}

function beast(pen: Pen, { x, y, kind, speed, leapIn }: Animal): void {
  const rise = leapIn <= 0 ? Math.sin((-leapIn / LEAP) * Math.PI) : 0;
  pen.oval(x, y + 30, 26, 5, "#00000022");
  pen.at({ x, y: y - rise * 18, mirror: speed < 0, turn: -rise * 0.3 * Math.sign(speed) }, () => {
    if (leapIn <= 0) pen.glow(0, 0, 60, "#ffffff");
    ANIMALS[kind](pen, Math.sin(x / 6) * 7);
  });
}

function viewfinder(pen: Pen, state: Safari): void {
  const isSharp = state.animals.some((animal) => framing(state.frame, animal) > 0.9);
  pen.at({ ...state.frame, opacity: isWinding(state) ? 0.3 : 1 }, () => {
    const marks = "M-62-28v-22h24M38-50h24v22M62 28v22h-24M-38 50h-24v-22M-6 0H6M0-6V6";
    pen.curve(marks, "#33261a", 7);
    pen.curve(marks, isSharp ? "#ffd23f" : "#fff", 3.5);
  });
}

function print(pen: Pen, { subjects, frame }: NonNullable<Safari["photo"]>): void {
  const [star] = [...subjects].sort((one, other) => framing(frame, other) - framing(frame, one));
  pen.at({ x: 292, y: 474, turn: 0.1, scale: 0.75 }, () => {
    pen.box(-70, -58, 140, 134, "#fffdf5", 4);
    pen.text(star ? SPECIES[star.kind].name : "Grass", 0, 64, "#33261a");
    pen.box(-62, -50, 124, 100, "#cdbd62");
    pen.canvas.clip();
    pen.at({ x: -frame.x, y: -frame.y }, () => {
      for (const animal of subjects) beast(pen, animal);
    });
  });
}

export default {
  draw(pen, state) {
    savanna(pen, state.tick);
    for (const animal of state.animals) {
      beast(pen, animal);
      const isAboutToLeap = animal.leapIn > 0 && animal.leapIn < CROUCH;
      const label = isAboutToLeap
        ? "!"
        : `${worthOf(state, animal) * (animal.leapIn <= 0 ? 2 : 1)}`;
      pen.text(label, animal.x, animal.y - 54, "#fff", {
        size: isAboutToLeap ? 28 : 15,
        outline: "#7a3a18",
      });
    }
    pen.shape("M-10 540L30 470Q180 440 330 470L370 540z", "#40563a");
    pen.curve("M90 540l14-66M270 540l-14-66", "#2f422c", 4);
    viewfinder(pen, state);
    if (state.photo) print(pen, state.photo);
    else caption(pen, "Drag to frame, let go to snap", 500);
  },
  status: ({ film }) => `Film left: ${film}`,
  effects: {
    shutter: { notes: tune("square", 0.02, 1800, 900) },
    prize: { notes: tune("triangle", 0.05, 1800, 659, 831, 988), sparks: "#ffffff" },
    blank: { notes: tune("square", 0.03, 900, 180) },
  },
} satisfies View<Safari>;
