import { athlete } from "../../art/athlete";
import { countdown } from "../../art/townsfolk";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { type Car, MIDDLE, PATIENCE, spotOf, type TrafficWarden } from "./rules";

const PAINTS = ["#ee4f4f", "#3fa7f0", "#ffd23f", "#f4f6fb"];
const ROOFS = ["#d9694a", "#5a86c2", "#e0a545", "#a86bb0"];
const WARDEN = { skin: "#7b4b2c", shirt: "#ff8a1f", shorts: "#22263a", gloves: "#fff" };

function street(pen: Pen, road: number): void {
  pen.box(-300, -300, 252, 252, "#d9d4c7", 18);
  pen.box(-300, -300, 236, 236, "#8fce72", 10);
  pen.box(-220, -215, 100, 100, "#0002", 4);
  pen.box(-225, -220, 100, 100, ROOFS[road], 4);
  pen.shape("M-225-220l50 50l50-50v100l-50-50l-50 50z", "#0002");
  for (const [x, y] of [
    [-92, -150],
    [-156, -90],
  ]) {
    pen.disc(x, y, 20, "#3f9a5f");
    pen.disc(x - 4, y - 4, 12, "#58b571");
  }
  for (const dash of range(6)) pen.line([-100 - dash * 36, 0, -116 - dash * 36, 0], "#fff9", 3);
  for (const stripe of range(6)) pen.box(-72, stripe * 15 - 42, 18, 9, "#fffc", 1);
}

function vehicle(pen: Pen, { isLorry, paint }: Car): void {
  pen.box(-23, -12, 50, 29, "#0004", 8);
  pen.box(-24, -14, 48, 28, PAINTS[paint], 9);
  pen.box(-15, -11, 29, 22, "#27405c", 6);
  pen.box(-10, -11, 16, 22, PAINTS[paint], 3);
  for (const y of [-9, 9]) pen.disc(22, y, 2.5, "#fff6c2");
  if (!isLorry) return;
  pen.box(-30, -17, 36, 34, "#8a5632", 3);
  pen.curve("M-27-9h30M-27 0h30M-27 9h30", "#d9a566", 5);
}

export default {
  draw(pen, { cars, pointing }) {
    pen.backdrop("#4b5168");
    for (const road of range(4))
      pen.at({ ...MIDDLE, turn: (road * Math.PI) / 2 }, () => street(pen, road));
    for (const car of cars) {
      const spot = spotOf(car.road, car.along);
      pen.at({ ...spot, turn: (car.road * Math.PI) / 2 }, () => vehicle(pen, car));
      if (car.waited > 0 && !car.waved)
        countdown(pen, spot.x, spot.y, 31, 1 - car.waited / PATIENCE);
    }
    pen.oval(256, 210, 22, 10, "#fff");
    pen.at({ x: 256, y: 210, scale: 0.7 }, () => {
      athlete(pen, WARDEN, { hands: pointing % 2 ? [-20, -102, 22, -44] : [-44, -66, 44, -66] });
    });
  },
  status: ({ lives }) => `Mishaps left: ${Math.max(0, lives)}`,
  keys: () => range(4).map((road) => spotOf(road, -150)),
  effects: {
    whistle: { notes: tune("sine", 0.025, 2093, 2349, 2093) },
    through: { notes: tune("triangle", 0.03, 392) },
    horn: { notes: tune("square", 0.12, 330, 330) },
    crash: { notes: tune("sawtooth", 0.04, 233, 87, 156, 62), sparks: "#ffd23f", shake: true },
  },
} satisfies View<TrafficWarden>;
