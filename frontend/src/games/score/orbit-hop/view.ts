import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { headingOf, type Planet, type PlanetHopper, placeOf, shipAt } from "./rules";

const WORLDS = ["#ff9f5a", "#62d0ff", "#ff7ab6", "#b7e86a", "#ffd95e"];

function nebula(pen: Pen, scroll: number, tick: number): void {
  pen.backdrop("#3a1478", "#8a2a9c", "#d9548a");
  pen.glow(50, 150, 190, "#e04ad0");
  pen.glow(330, 300, 190, "#4f7ff0");
  for (const puff of range(9)) {
    const y = ((puff * 83 + scroll * 0.35) % 720) - 90;
    pen.at(
      { x: puff % 2 ? 350 : 10, y, scale: 0.8 + (puff % 3) * 0.25, mirror: puff % 2 > 0 },
      () => {
        pen.shape("M-30-60q50-10 56 26q40 4 30 40q14 40-34 42q-20 26-52 12z", "#ffd6f522");
      },
    );
  }
  pen.at({ x: 420 - ((tick * 1.3) % 900), y: 40 + ((tick * 1.3) % 900) / 4, turn: -0.25 }, () => {
    pen.shape("M0-5L90 0L0 5z", "#ffffff44");
    pen.disc(0, 0, 5, "#fff3b0");
  });
  for (const star of range(44)) {
    const y = (star * star * 23 + scroll * (0.1 + (star % 3) * 0.1)) % 540;
    pen.disc((star * 151) % 360, y, 1.2 + Math.sin(tick / 9 + star) * 0.6, "#ffffffbb");
  }
}

function world(pen: Pen, { orbit, number }: Planet, isNext: boolean, tick: number): void {
  for (const dash of range(12)) {
    const from = (dash * Math.PI) / 6 + tick / 60;
    pen.ring(0, 0, orbit, isNext ? "#fff3b0" : "#ffffff44", 2, from, from + 0.28);
  }
  pen.at({ scale: orbit / 56, turn: Math.sin(number * 2) * 0.5 }, () => {
    pen.disc(0, 0, 28, WORLDS[number % WORLDS.length]);
    pen.shape("M0-28a28 28 0 0 1 0 56q30-28 0-56z", "#00000026");
    for (const side of [-9, 7]) pen.oval(side, -6, 2.5, isNext ? 4 : 1.5, "#2a1245");
    pen.curve("M-6 2q5 5 10 0", "#2a1245", 2);
    if (number % 2) pen.curve("M-27 2C-74 24 74 24 27 2", "#fff6e0", 4);
    else pen.curve("M-12 17h6M6-20h4M10 16h1", "#00000026", 7);
  });
}

function rocket(pen: Pen, flame: number): void {
  pen.polygon([-10, -4, -10, 4, -14 - flame, 0], "#ffd23f");
  pen.shape("M0-6l-14-6l4 12l-4 12l14-6z", "#ff5468");
  pen.shape("M17 0Q4-12-10-5V5Q4 12 17 0z", "#ffffff");
  pen.disc(4, 0, 3.4, "#2f8fe0");
}

export default {
  draw(pen, state) {
    const { tick, flight, planets, circled } = state;
    const [ship, heading] = [shipAt(state), headingOf(state)];
    nebula(pen, state.scroll, tick);
    pen.at({ y: state.scroll }, () => {
      for (const [index, planet] of planets.entries()) {
        pen.at(placeOf(planet, tick), () => world(pen, planet, index === 1, tick));
      }
      const [home, lapLeft] = [placeOf(planets[0], tick), 2 * Math.PI - circled];
      if (lapLeft > 0) pen.ring(home.x, home.y, planets[0].orbit * 0.72, "#ffd23f", 3, 0, lapLeft);
      for (const dot of range(flight ? 0 : 6)) {
        const ahead = 3 + dot * 1.6;
        pen.disc(ship.x + heading.x * ahead, ship.y + heading.y * ahead, 3 - dot * 0.3, "#fff");
      }
      const turn = Math.atan2(heading.y, heading.x);
      pen.at({ ...ship, turn }, () => rocket(pen, (flight ? 18 : 2) + (tick % 3) * 2));
    });
  },
  status: ({ lives }) => `Rockets: ${lives}`,
  effects: {
    launch: { notes: tune("sawtooth", 0.025, 165, 247, 370) },
    arrive: { notes: tune("sine", 0.08, 554, 831), sparks: "#62d0ff" },
    swift: { notes: tune("sine", 0.06, 554, 831, 1245), sparks: "#ffd23f" },
    lost: { notes: tune("sine", 0.13, 831, 587, 415, 294), shake: true },
  },
} satisfies View<PlanetHopper>;
