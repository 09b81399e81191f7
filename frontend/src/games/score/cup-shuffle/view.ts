import { head, LOOKS } from "../../art/folk";
import { bunting, caption } from "../../art/props";
import { middleOf, middlesOf } from "../../boards/grid";
import { clamp, mix, type Point, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { type CupShuffle, PEEK, places, swapTicks } from "./rules";

const PROMPTS = { peek: "Watch the ball", shuffle: "Follow it", choose: "Which cup?", reveal: "" };

function booth(pen: Pen, { tick, phase, chosen, ball }: CupShuffle): void {
  pen.backdrop("#fff0d0");
  for (const stripe of range(5)) pen.box(stripe * 80, 0, 40, 300, "#f2a08a");
  bunting(pen, 0, ["#2b9fd1", "#ffd23f", "#e8463c"], tick);
  pen.shape("M90 300Q96 196 180 196T270 300z", "#5b3a9e");
  pen.shape("M160 198h40l-20 80zM180 212l-24-12v24l48-24v24z", "#ffd23f");
  pen.at({ x: 180, y: 158, scale: 2.1, turn: Math.sin(tick / 12) * 0.06 }, () => {
    head(pen, LOOKS[1], phase === "reveal" && chosen === ball ? "sad" : "happy");
    pen.shape("M-26-12v-5h10l-2-26h36l-2 26h10v5z", "#241a2b");
  });
  pen.box(0, 290, 360, 250, pen.fade(290, 540, "#1f8f6a", "#0f5a45"));
  pen.line([0, 290, 360, 290], "#8a5632", 12);
}

function lift({ phase, age, ball, chosen }: CupShuffle, place: number): number {
  if (phase === "peek" && place === ball) return clamp(Math.min(age, PEEK - age) * 9, 0, 60);
  return phase === "reveal" && (place === ball || place === chosen) ? Math.min(60, age * 10) : 0;
}

function spotOf({ cups, swaps, phase, age, round }: CupShuffle, place: number): Point {
  const x = middleOf(places(cups), place).x;
  const role = phase === "shuffle" ? swaps[0].indexOf(place) : -1;
  if (role < 0) return { x, y: 400 };
  const angle = (Math.PI * age) / swapTicks(round);
  const to = middleOf(places(cups), swaps[0][1 - role]).x;
  return { x: mix(x, to, (1 - Math.cos(angle)) / 2), y: 400 + (role ? 42 : -42) * Math.sin(angle) };
}

export default {
  draw(pen, state) {
    booth(pen, state);
    const cups = range(state.cups).map((place) => ({ place, ...spotOf(state, place) }));
    for (const { place, x, y } of cups.sort((one, other) => one.y - other.y)) {
      pen.at({ x, y, scale: 1.5 - state.cups * 0.12 }, () => {
        pen.oval(0, 2, 35, 10, "#00000044");
        if (place === state.ball) pen.disc(0, -12, 15, "#fff06a");
        pen.at({ y: -lift(state, place) }, () => {
          pen.shape("M-32 0L-22-72Q0-82 22-72L32 0Q0 14-32 0", "#e03e3e");
          pen.curve("M-29-10Q0 2 29-10M-21-62Q0-55 21-62", "#ffd23f", 4);
          pen.line([-14, -50, -18, -18], "#ffffff66", 5);
        });
      });
    }
    caption(pen, PROMPTS[state.phase], 494);
  },
  status: ({ round, lives }) => `Round ${round + 1}, lives ${lives}`,
  keys: ({ cups }) => middlesOf(places(cups)).map(({ x }) => ({ x, y: 450 })),
  effects: {
    slide: { notes: tune("triangle", 0.02, 220, 277) },
    found: { notes: tune("square", 0.06, 587, 740, 880, 1175), sparks: "#fff06a" },
    empty: { notes: tune("sawtooth", 0.12, 233, 220, 208) },
  },
} satisfies View<CupShuffle>;
