import { athlete } from "../../art/athlete";
import { meter } from "../../art/props";
import { mix, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { type FireHose, MOST_LOST, type Room } from "./rules";

const FIREFIGHTER = { skin: "#8d5a3b", shirt: "#f2c11d", shorts: "#33374a", hair: "#e0303f" };
const FLAME = "M0 0C-26 0-24-24-12-36Q-10-26-4-26Q-6-44 6-54Q6-38 16-30C26-18 22 0 0 0z";
const NOZZLE = { x: 214, y: 440 };

function street(pen: Pen, tick: number): void {
  pen.backdrop("#131538", "#59305c");
  pen.shape("M14 70L60 24H300L346 70z", "#3b3552");
  pen.box(26, 68, 308, 350, "#7d4a4a");
  for (const ledge of range(4)) pen.box(22, 148 + ledge * 78, 316, 6, "#a56a5f", 2);
  pen.box(0, 416, 360, 124, "#2b2f45");
  pen.glow(122, 414, 46, tick % 20 < 10 ? "#3f8fff" : "#ff4545");
  pen.shape("M0 430h104v-10h34l20 30v32H0z", "#d8313f");
  pen.shape("M112 428h22l14 22h-36z", "#bfe8ff");
  pen.curve("M0 414h96M0 424h96M16 414v10M40 414v10M64 414v10M88 414v10M0 462h156", "#e6ebf5", 3);
  for (const x of [34, 124]) pen.disc(x, 484, 14, "#12141f");
  pen.curve("M156 470Q200 510 208 452", "#e6d3b3", 6);
}

function room(pen: Pen, { x, y, fire, lost }: Room, tick: number): void {
  pen.box(x - 25, y - 28, 50, 58, lost ? "#2a2024" : "#f0dcc0", 5);
  pen.box(x - 21, y - 24, 42, 50, lost ? "#0d0b10" : fire > 0 ? "#8f2412" : "#35507d", 3);
  pen.at({ x, y }, () =>
    pen.curve(
      lost ? "M-20-14l40 26M20-14l-40 26" : "M0-24v50M-21 0h42",
      lost ? "#6b4329" : "#f0dcc0",
      lost ? 7 : 2,
    ),
  );
  if (fire === 0) return;
  pen.glow(x, y, 36 + fire * 40, "#ff8a1f");
  pen.at({ x, y: y + 26, scale: 0.45 + fire, mirror: (tick + x) % 10 < 5 }, () => {
    pen.shape(FLAME, fire > 0.6 ? "#ff3d1f" : "#ff8a1f");
    pen.at({ scale: 0.55 }, () => pen.shape(FLAME, "#ffe14d"));
  });
}

export default {
  draw(pen, { rooms, tick, jet, spraying, tank }) {
    street(pen, tick);
    for (const each of rooms) room(pen, each, tick);
    for (const drop of spraying ? range(26) : []) {
      const share = (drop / 26 + tick / 17) % 1;
      const x = mix(NOZZLE.x, jet.x, share) + Math.sin(drop * 5) * share * 9;
      pen.disc(
        x,
        mix(NOZZLE.y, jet.y, share) - Math.sin(share * Math.PI) * 34,
        3 + share * 6,
        "#a5e6ffcc",
      );
    }
    pen.at({ x: 214, y: 500, scale: 0.8 }, () =>
      athlete(pen, FIREFIGHTER, { fromBehind: true, crouch: 5, hands: [-14, -66, 14, -70] }),
    );
    meter(pen, 520, tank, "#3fb4f0", tank < 0.15 ? "Let go to refill" : "Water");
  },
  status: ({ lost }) => `${lost} of ${MOST_LOST} rooms lost`,
  effects: {
    flare: { notes: tune("sawtooth", 0.03, 82, 123), sparks: "#ff8a1f" },
    doused: { notes: tune("sine", 0.025, 1480, 1109, 880, 1175), sparks: "#dff4ff" },
    gutted: { notes: tune("square", 0.14, 622, 466, 622, 466), shake: true },
  },
} satisfies View<FireHose>;
