import { animal, beads, GOLD, INK, onlookers, WHITE } from "./props";
import {
  circling,
  cycle,
  moved,
  type Point,
  type Scene,
  type Stage,
  scatter,
  times,
} from "./stage";

/** Three cells across and five down, a row at a time from the top. */
const GLYPHS: Record<string, string> = {
  0: "111 101 101 101 111",
  1: "010 110 010 010 111",
  2: "111 001 111 100 111",
  3: "111 001 111 001 111",
  4: "101 101 111 001 001",
  5: "111 100 111 001 111",
  6: "111 100 111 101 111",
  7: "111 001 001 001 001",
  8: "111 101 111 101 111",
  9: "111 101 111 001 111",
  Z: "111 001 010 100 111",
};

function write(stage: Stage, text: string, foot: Point, cell: number, colour: string): void {
  [...text].forEach((letter, place) => {
    GLYPHS[letter].split(" ").forEach((cells, row) => {
      times(3, (column) => {
        if (cells[column] === "0") return;
        const across = (place - text.length / 2) * 4 + column + 1;
        stage.box(moved(foot, across * cell, (4 - row) * cell), [cell, cell, cell / 2], colour);
      });
    });
  });
}

export const goldenBalloon: Scene = {
  sky: "dusk",
  draw({ stage, seconds, colour, roof }) {
    const basket = moved(roof, Math.sin(seconds * 0.4) * 0.9, 0.3 + Math.sin(seconds) * 0.07, 0.6);
    const middle = moved(basket, 0, 0.8);
    for (const side of [-1, 1]) {
      beads(stage, moved(basket, side * 0.08, 0.14), moved(middle, side * 0.28, -0.3), 0.012, INK);
    }
    stage.ball(middle, 0.45, colour);
    stage.box(basket, [0.2, 0.14, 0.2], "#96613b");
    stage.ball(moved(basket, 0, 0.18), 0.08, "#35d39a");
    beads(stage, basket, [basket[0] - Math.cos(seconds * 0.4) * 0.3, 0.55, 0.2], 0.014, WHITE);
    times(14, (index) => {
      const twinkle = Math.abs(Math.sin(seconds * 3 + index)) * 0.04;
      stage.ball(circling(middle, 0.65, seconds + index, scatter(index) * 0.45), twinkle, WHITE);
    });
    onlookers(stage, 9, seconds * 1.4);
  },
};

export const hush: Scene = {
  sky: "night",
  draw({ stage, seconds, colour, roof }) {
    times(3, (index) => {
      const age = (seconds / 6 + index / 3) % 1;
      const at = moved(roof, age * 0.9, 0.1 + age * 1.1, 0.3);
      write(stage, "Z", at, 0.075 * Math.sin(age * Math.PI), colour);
    });
    times(22, (index) => {
      const at: Point = [scatter(index) * 1.9, 0.5 + scatter(index, 1) * 0.35, 0.1];
      const glow = Math.sin(cycle(seconds, 3, index) * Math.PI);
      stage.ball(circling(at, 0.12, seconds * 0.7 + index), 0.028 * glow, colour);
    });
    animal(stage, [-0.7, -0.06 + Math.sin(seconds * 1.5) * 0.01, 0.2], "#f0a04b", 0);
  },
};

export const countdown: Scene = {
  sky: "night",
  draw({ stage, seconds, secondsLeft, colour, roof }) {
    const left = Math.max(Math.ceil(secondsLeft), 0);
    const pulse = 0.17 + 0.012 * (1 - cycle(seconds, 1));
    write(stage, String(left), moved(roof, 0, 0.25, 0.3), pulse, left <= 30 ? colour : GOLD);
    times(24, (index) => {
      const age = cycle(seconds, 1.5, index);
      const x = (index % 2 ? 1.5 : -1.5) + scatter(index) * age * 0.3;
      stage.ball([x, age * 1.4, 0], 0.05 * (1 - age), colour);
    });
    onlookers(stage, 11, seconds);
  },
};
