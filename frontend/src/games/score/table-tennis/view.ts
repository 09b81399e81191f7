import { athlete } from "../../art/athlete";
import { caption } from "../../art/sportsGround";
import { mix, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { BAT_REACH, BAT_Y, ballX, type TableTennis } from "./rules";

const RIVAL = { skin: "#ecc094", shirt: "#22263a", shorts: "#e0413a" };
const FAR = { y: 200, scale: 0.6 };

function courtyard(pen: Pen, tick: number): void {
  pen.backdrop("#ffe7c2", "#f3b98a");
  pen.disc(180, 130, 110, "#c9573f");
  pen.disc(180, 130, 100, "#d7efd0");
  for (const cane of range(5)) {
    const x = 120 + cane * 30;
    pen.line([x, 200, x + 4, 50 + Math.abs(cane - 2) * 6], "#a3d09a", 5);
  }
  pen.box(0, 190, 360, 350, pen.fade(190, 540, "#b9594a", "#7d3438"));
  for (const x of [36, 324]) {
    pen.at({ x, turn: Math.sin(tick / 22 + x) * 0.08 }, () => {
      pen.line([0, 0, 0, 104], "#d99a2b", 3);
      pen.oval(0, 62, 24, 20, "#e0413a");
      pen.curve("M0 42q-18 20 0 40q18-20 0-40", "#ffc95c", 1.5);
    });
  }
}

function table(pen: Pen): void {
  pen.curve("M44 420v90M316 420v90", "#22263a", 10);
  pen.box(14, 410, 332, 20, "#0d4a44", 4);
  pen.polygon([80, 200, 280, 200, 346, 414, 14, 414], pen.fade(200, 414, "#147a6c", "#1ea38c"));
  pen.curve("M80 200H280L346 414H14zM180 200V414", "#fff", 3);
  pen.box(44, 266, 272, 28, "#0c243366");
  for (const cord of range(28)) pen.line([45 + cord * 10, 266, 45 + cord * 10, 294], "#fff5", 1);
  pen.curve("M44 296V266H316V296", "#fff", 4);
}

function ball(pen: Pen, state: TableTennis): void {
  const { flown, incoming } = state;
  const near = incoming ? flown : 1 - flown;
  const scale = mix(FAR.scale, 1, near);
  const [x, y] = [180 + (ballX(state) - 180) * scale, mix(FAR.y, BAT_Y, near)];
  const height = Math.abs(Math.sin((flown + 0.1) * 3.9)) * 44 * scale;
  pen.oval(x, y, 8 * scale, 3, "#0005");
  pen.disc(x, y - height, 10 * scale, "#ffe14d");
}

export default {
  draw(pen, state) {
    courtyard(pen, state.tick);
    pen.at({ x: 180 + (state.rival - 180) * FAR.scale, y: 232, scale: 1.15 }, () => {
      const lift = state.incoming && state.flown < 0.25 ? -70 : -46;
      athlete(pen, RIVAL, { crouch: 5, hands: [-24, -48, 10, lift + 8] });
      pen.disc(6, lift - 4, 12, "#e0413a");
    });
    table(pen);
    ball(pen, state);
    pen.at({ x: state.bat, y: BAT_Y - 4, turn: (state.bat - 180) / 350 }, () => {
      pen.box(-8, 24, 16, 46, "#e6b877", 6);
      pen.disc(0, 0, BAT_REACH - 2, "#f6dcae");
      pen.disc(0, 0, BAT_REACH - 5, "#e0303f");
      pen.curve("M-20-6l-7 6l7 6M20-6l7 6l-7 6", "#fffa", 3);
    });
    if (state.tick < 150) caption(pen, "Slide your thumb down here", 516);
  },
  status: ({ won, lives }) => `Won ${won} · Lives ${lives}`,
  effects: {
    ping: { notes: tune("sine", 0.018, 1245) },
    pong: { notes: tune("sine", 0.018, 932) },
    winner: { notes: tune("triangle", 0.06, 622, 698, 932), sparks: "#ffe14d" },
    lost: { notes: tune("sine", 0.07, 466, 415, 311), shake: true },
  },
} satisfies View<TableTennis>;
