import { athlete } from "../../art/athlete";
import { caption, crowd, football } from "../../art/sportsGround";
import { mix, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { ballAt, FLIGHT, GOAL, HOOP_RADIUS, KICKS, kickOf, type Penalties, SPOT } from "./rules";

const KEEPER = { skin: "#8d5a3b", shirt: "#ff5d8f", shorts: "#33374a", gloves: "#fff36b" };
const DEFENDER = { skin: "#f0c29b", shirt: "#3f6fe0", shorts: "#fff", hair: "#a4501f" };

function stadium(pen: Pen, tick: number): void {
  pen.backdrop("#0d1238", "#3a4590");
  crowd(pen, 64, 6, tick, ["#3b5298", "#7d4272", "#8d8fb0", "#367a76", "#4a4f85"]);
  for (const x of [44, 316]) {
    pen.glow(x, 28, 90, "#fffbd6");
    for (const lamp of range(6)) pen.disc(x - 13 + (lamp % 3) * 13, lamp < 3 ? 21 : 34, 5, "#fff");
  }
  pen.box(0, 198, 360, 22, "#151a3d");
  for (const band of range(8))
    pen.box(0, 220 + band * 40, 360, 41, band % 2 ? "#2f9e4f" : "#39ae5a");
  pen.curve("M0 240H360M22 240L-8 300H368L338 240M0 490H360M100 490q80 50 160 0", "#ffffffaa", 3);
  const { left, right, bar, line } = GOAL;
  pen.box(left, bar, right - left, line - bar, "#0d1238aa");
  for (const cord of range(20))
    pen.line([left + cord * 14, bar, left + cord * 14, line], "#fff4", 1);
  for (const cord of range(8))
    pen.line([left, bar + cord * 14, right, bar + cord * 14], "#fff4", 1);
  pen.line([left, line, left, bar, right, bar, right, line], "#fff", 7);
  pen.oval(SPOT.x, SPOT.y + 18, 18, 6, "#ffffffcc");
}

export default {
  draw(pen, { tick, kick, hoop, swipe, taken, defender }) {
    stadium(pen, tick);
    pen.glow(hoop.x, hoop.y, 40, "#ffd23f");
    pen.ring(hoop.x, hoop.y, HOOP_RADIUS, "#ffd23f", 4);
    const flown = Math.min(1, (kick?.age ?? 0) / FLIGHT);
    const leap = kick ? (kick.dive - 180) * flown : Math.sin(tick / 6) * 6;
    pen.at({ x: 180 + leap, y: 200, turn: leap / 100, scale: 0.85 }, () => {
      const hands = kick ? ([-14, -104, 14, -104] as const) : ([-38, -62, 38, -62] as const);
      pen.at({ y: 50 }, () => athlete(pen, KEEPER, { hands, crouch: kick ? 0 : 7 }));
    });
    if (defender !== null) {
      pen.at({ x: defender, y: 372 - Math.sin(flown * Math.PI) * 16 }, () => {
        athlete(pen, DEFENDER, { hands: [-3, -38, 3, -38] });
      });
    }
    const planned = kickOf(swipe, taken);
    if (planned) {
      // The guide shortens as the kicks go by.
      for (const dot of range(17 - taken)) {
        const { x, y } = ballAt(planned, dot / 16);
        pen.disc(x, y, 5 - dot * 0.15, "#fffb");
      }
    }
    football(pen, kick ? ballAt(kick, flown) : SPOT, mix(22, 10, flown), flown * 9);
    if (taken === 0 && !kick) caption(pen, "Swipe up. The gold hoop counts double", 516);
  },
  status: ({ taken }) => `Kick ${Math.min(taken + 1, KICKS)} of ${KICKS}`,
  effects: {
    kick: { notes: tune("sine", 0.03, 130, 82), sparks: "#7fd67f" },
    goal: { notes: tune("square", 0.07, 392, 523), sparks: "#fff" },
    hoop: { notes: tune("square", 0.07, 392, 523, 659, 784), sparks: "#ffd23f", shake: true },
    groan: { notes: tune("sawtooth", 0.12, 175, 156, 139) },
  },
} satisfies View<Penalties>;
