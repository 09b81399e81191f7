import { caption } from "../../art/props";
import { palm, ripples } from "../../art/water";
import { range, wrapped } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { BANK_RADIUS, GUST_RADIUS, NO_GO, type Sailing } from "./rules";

function lagoon(pen: Pen, { tick, wind, gust, banks }: Sailing): void {
  pen.backdrop("#5fd9d3", "#22a9c9");
  ripples(pen, 0, 540, tick / 2);
  pen.glow(gust.x, gust.y, GUST_RADIUS * 1.5, "#0b4fa8");
  pen.text("Gust", gust.x, gust.y, "#ffffffbb", { size: 14 });
  for (const { x, y } of banks) {
    pen.disc(x, y, BANK_RADIUS + 4, "#c4f5e6");
    pen.oval(x, y, BANK_RADIUS - 3, BANK_RADIUS - 7, "#fbe7ad");
    pen.at({ x, y: y + 6, scale: 0.42 }, () => palm(pen, "#9a6a3c", "#2f9a56"));
  }
  pen.shape("M0 0H360V44Q290 70 190 52T0 58z", "#fbe7ad");
  pen.shape("M0 0H360V28Q290 52 190 36T0 42z", "#5cb860");
  for (const streak of range(7)) {
    pen.at({ x: 30 + streak * 50, y: 60, turn: wind + Math.PI / 2 }, () => {
      pen.at({ y: (tick * 3 + streak * 197) % 500 }, () =>
        pen.curve("M0-26V0M-5-6l5 6l5-6", "#ffffff99", 2),
      );
    });
  }
}

function marker(pen: Pen, { buoy, tick }: Sailing): void {
  pen.ring(buoy.x, buoy.y, 26 + Math.sin(tick / 6) * 3, "#fff", 3);
  pen.at({ ...buoy, turn: Math.sin(tick / 9) * 0.15 }, () => {
    pen.oval(0, 5, 14, 8, "#d9481c");
    pen.shape("M-11 4L-4-20h8L11 4z", "#ff7a33");
    pen.curve("M-6-7h12", "#fff", 5);
    pen.shape("M-1-20v-18l17 6l-14 6v6z", "#28356b");
  });
}

function dinghy(pen: Pen, { boat, heading, wind, wake, tick }: Sailing): void {
  const offWind = wrapped(heading - wind);
  const isLuffing = Math.abs(offWind) < NO_GO;
  pen.line(
    wake.flatMap(({ x, y }) => [x, y]),
    "#ffffff55",
    9,
  );
  pen.at({ ...boat, turn: wind }, () => {
    pen.shape("M0 0L58-40A70 70 0 0 1 58 40z", isLuffing ? "#ff2d55bb" : "#ff2d5566");
  });
  pen.at({ ...boat, turn: heading }, () => {
    pen.shape("M-21-10Q8-16 27 0Q8 16-21 10z", "#28356b");
    pen.shape("M-18-7Q7-12 21 0Q7 12-18 7z", "#e8b877");
    pen.disc(-11, -Math.sign(offWind) * 7, 5, "#ff5448");
    const turn = isLuffing ? Math.sin(tick) * 0.2 : -offWind / 2.2;
    pen.at({ x: 9, turn }, () => {
      pen.shape(`M0 0Q-12 ${isLuffing ? 7 : Math.sign(offWind) * 26} -36 0z`, "#fff");
      pen.line([0, 0, -36, 0], "#5c3620", 2);
    });
  });
}

export default {
  draw(pen, state) {
    lagoon(pen, state);
    marker(pen, state);
    dinghy(pen, state);
    const isStalled = Math.abs(wrapped(state.heading - state.wind)) < NO_GO && state.speed < 1.2;
    if (isStalled) caption(pen, "Steer out of the red wedge", 22);
  },
  status: ({ rounded, speed }) => `Buoys: ${rounded} · ${Math.round(speed * 2)} knots`,
  effects: {
    tack: { notes: tune("triangle", 0.03, 175, 147, 220) },
    buoy: { notes: tune("sine", 0.1, 932, 698, 932), sparks: "#ff7a33" },
    aground: { notes: tune("sawtooth", 0.06, 87, 73), sparks: "#fbe7ad", shake: true },
  },
} satisfies View<Sailing>;
