import { animal, bright, GOLD, INK, onlookers, person, RED, vehicle, WHITE } from "./props";
import { cycle, moved, type Point, passing, type Scene, scatter, times } from "./stage";

export const jam: Scene = {
  sky: "day",
  draw({ stage, seconds, colour }) {
    times(12, (index) => {
      const lane = index % 2 ? 0.17 : -0.17;
      const creep = Math.max(Math.sin(seconds * 1.2 - index * 0.5), 0) * 0.07;
      const at: Point = [(index - 5.5) * 0.34 + creep, 0, lane];
      vehicle(stage, at, index % 3 ? colour : bright(index / 3), 0.55);
      const honk = cycle(seconds, 3, index);
      if (honk > 0.3) return;
      stage.box(moved(at, 0, 0.47 + honk), [0.05, 0.16, 0.05], RED);
      stage.ball(moved(at, 0, 0.4 + honk), 0.03, RED);
    });
    stage.box([0.75, 0, -0.4], [0.04, 0.7, 0.04], INK);
    stage.ball([0.75, 0.76, -0.4], 0.08, RED);
  },
};

export const race: Scene = {
  sky: "day",
  draw({ stage, seconds, colour }) {
    for (const x of [0.7, 1.3]) stage.box([x, 0, -0.3], [0.04, 0.8, 0.04], WHITE);
    times(12, (square) => {
      const [column, row] = [square % 6, Math.floor(square / 6)];
      const at: Point = [0.75 + column * 0.1, 0.62 + row * 0.1, -0.28];
      stage.box(at, [0.1, 0.1, 0.03], (column + row) % 2 ? INK : WHITE);
    });
    times(16, (index) => {
      const stride = Math.sin(seconds * 13 + index);
      const x = passing(seconds, 0.9 + scatter(index) * 0.25, index * 0.33);
      const at: Point = [x, Math.abs(stride) * 0.04, scatter(index, 1) * 0.22];
      person(stage, at, index, { shirt: colour, stride, arms: (stride + 1) / 4 });
    });
  },
};

export const stampede: Scene = {
  sky: "day",
  draw({ stage, seconds, colour }) {
    times(16, (index) => {
      const stride = Math.sin(seconds * 10 + index);
      const x = passing(seconds, 0.7, index * 0.26);
      const at: Point = [x, Math.abs(stride) * 0.06, scatter(index) * 0.3];
      animal(stage, at, colour, stride);
      stage.ball([x - 0.22, 0.05, at[2]], 0.06 * cycle(seconds, 0.6, index), "#ecd39a");
    });
    const herder: Point = [passing(seconds, 0.7, 4.5), 0, 0.1];
    person(stage, herder, 0, { arms: 1, stride: Math.sin(seconds * 12) });
  },
};

export const spill: Scene = {
  sky: "day",
  draw({ stage, seconds, colour }) {
    vehicle(stage, [1.3, 0, 0], "#2f6fd6", 0.9);
    stage.box([1.15, 0.17, 0], [0.62, 0.36, 0.26], WHITE);
    stage.ball([1.74, 0.13, 0.1], 0.03 + 0.02 * Math.sin(seconds * 6), GOLD);
    times(44, (index) => {
      const age = cycle(seconds, 4, index);
      const bounce = Math.abs(Math.cos(age * (9 + scatter(index) * 3))) * 0.6 * (1 - age);
      stage.ball([0.85 - age * 3, 0.06 + bounce, scatter(index, 1) * age * 0.5], 0.06, colour);
    });
    onlookers(stage, 3, seconds);
  },
};
