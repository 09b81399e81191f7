import { LOOKS } from "../../art/folk";
import { ripples } from "../../art/water";
import { clamp, range, TURN } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { BOAT_Y, CATCH, FINISH, type Patch, type Rowing } from "./rules";

function river(pen: Pen, { rowed }: Rowing): void {
  pen.backdrop("#2c8fc4", "#2472ad");
  ripples(pen, -10, 550, rowed);
  for (const side of [0, 360]) {
    pen.box(side - 34, 0, 68, 540, "#e9d9a0");
    pen.box(side - 27, 0, 54, 540, "#6cbb58");
    for (const place of range(8)) {
      const y = ((place * 80 + side / 9 + rowed) % 640) - 50;
      pen.disc(side, y + 5, 27, "#2f7f49");
      pen.disc(side, y, 23, place % 3 ? "#449c57" : "#f7b3cd");
      pen.disc(side ? 225 : 135, y, 3, place % 2 ? "#fff" : "#ff6b57");
    }
  }
}

function patch(pen: Pen, { x, y, current }: Patch): void {
  pen.at({ x, y }, () => {
    pen.oval(0, 0, 38, 34, current ? "#8fe8ff55" : "#2c6b4f");
    if (current) pen.curve("M-16-4l16-14l16 14M-16 16l16-14l16 14", "#e6fcff", 5);
    else {
      pen.curve("M-22 14l-6-34M-8 22l-2-52M8 18l4-44M22 14l8-30", "#9ccf62", 3);
      pen.curve("M-27-14l-2-10M-10-24v-12M12-20l1-12M28-10l3-10", "#7a4a2a", 6);
    }
  });
}

function shell(pen: Pen, { x, course, cycle, grip, speed }: Rowing): void {
  const sweep = Math.sin((cycle - 0.5) * TURN) * 0.6;
  pen.at({ x, y: BOAT_Y, turn: clamp((course - x) / 300, -0.3, 0.3) }, () => {
    pen.polygon([0, 20, -22, 70 + speed * 9, 22, 70 + speed * 9], "#ffffff2b");
    pen.shape("M0-72Q27 0 0 72Q-27 0 0-72", "#fff4dc");
    pen.box(-8, -36, 16, 72, "#a8683a", 8);
    for (const [seat, y] of [-18, 18].entries()) {
      for (const mirror of [false, true]) {
        pen.at({ y, mirror }, () => oar(pen, sweep, grip !== null));
      }
      pen.oval(0, y - sweep * 7, 13, 7, "#e8463c");
      pen.disc(0, y - sweep * 11, 6.5, LOOKS[seat].hair);
    }
  });
}

function oar(pen: Pen, turn: number, wet: boolean): void {
  pen.at({ x: 10, turn }, () => {
    if (wet) pen.disc(44, 0, 11, "#ffffff88");
    pen.line([-6, 0, 40, 0], "#3a2c28", 3);
    pen.oval(44, 0, 9, wet ? 3 : 5, "#ffd23f");
  });
}

function strokeDial(pen: Pen, { cycle, grip }: Rowing): void {
  const angleAt = (share: number): number => Math.PI / 2 + share * TURN;
  pen.at({ x: 180, y: 84 }, () => {
    pen.disc(0, 0, 64, "#10284699");
    pen.ring(0, 0, 48, "#ffffff44", 8);
    pen.ring(0, 0, 48, "#ffd23f", 13, angleAt(CATCH), angleAt(FINISH));
    pen.at({ turn: angleAt(cycle) }, () => {
      pen.disc(48, 0, 12, "#102846");
      pen.disc(48, 0, 9, grip === null ? "#fff" : "#ff6b57");
    });
    pen.text(cycle > CATCH && cycle < FINISH ? "Hold" : "Let go", 0, 2, "#fff", { size: 19 });
  });
}

export default {
  draw(pen, state) {
    river(pen, state);
    for (const each of state.patches) patch(pen, each);
    shell(pen, state);
    strokeDial(pen, state);
  },
  status: ({ speed }) => `${Math.round(speed * 3)} km/h`,
  effects: {
    dip: { notes: tune("sine", 0.05, 147, 110) },
    perfect: { notes: tune("triangle", 0.05, 587, 740), sparks: "#e6fcff" },
    splash: { notes: tune("sawtooth", 0.04, 130, 98) },
    current: { notes: tune("sine", 0.04, 440, 660, 880), sparks: "#8fe8ff" },
    reeds: { notes: tune("square", 0.04, 98, 82), sparks: "#9ccf62", shake: true },
  },
} satisfies View<Rowing>;
