import { beads, bright, GOLD, INK, onlookers, person, vehicle, WHITE } from "./props";
import { cycle, moved, type Point, passing, type Scene, scatter, TAU, times } from "./stage";

export const fireworks: Scene = {
  sky: "night",
  draw({ stage, seconds, colour, roof }) {
    times(5, (rocket) => {
      const age = cycle(seconds, 2.6, rocket);
      const burst = moved(roof, (rocket - 2) * 0.7, 0.85 + scatter(rocket) * 0.3, 0.3);
      if (age < 0.25) return stage.ball([burst[0], burst[1] * age * 4, burst[2]], 0.035, GOLD);
      const spread = Math.sqrt((age - 0.25) / 0.75);
      times(36, (spark) => {
        const angle = (spark / 36) * TAU;
        const reach = spread * (spark % 2 ? 0.6 : 0.36);
        const drop = spread ** 4 * 0.15;
        const at = moved(
          burst,
          Math.cos(angle) * reach,
          Math.sin(angle) * reach - drop,
          scatter(spark) * reach,
        );
        stage.ball(at, 0.06 * (1.15 - spread), spark % 2 ? colour : bright(rocket));
      });
    });
    onlookers(stage, 9, seconds);
  },
};

export const parade: Scene = {
  sky: "day",
  draw({ stage, seconds, colour }) {
    const float: Point = [passing(seconds, 0.35), 0, 0];
    vehicle(stage, float, colour, 0.9);
    person(stage, moved(float, 0, 0.28), 0, { shirt: GOLD, arms: Math.abs(Math.sin(seconds * 3)) });
    times(14, (index) => {
      const at: Point = [passing(seconds, 0.35, 0.7 + index * 0.28), 0, index % 2 ? 0.16 : -0.16];
      person(stage, at, index, { shirt: colour, stride: Math.sin(seconds * 7) });
      stage.cone(moved(at, 0, 0.35), 0.055, 0.14, bright(index));
      if (index % 3) return;
      stage.box(moved(at, 0.09, 0.2), [0.015, 0.55, 0.015], INK);
      stage.box(moved(at, 0, 0.62), [0.18 + 0.02 * Math.sin(seconds * 8), 0.13, 0.02], GOLD);
    });
    times(40, (index) => {
      const at: Point = [scatter(index) * 2, 2 - 2 * cycle(seconds, 4, index), 0];
      stage.box(at, [0.04, 0.03, 0.03], bright(index));
    });
  },
};

export const concert: Scene = {
  sky: "night",
  draw({ stage, seconds, colour }) {
    const beat = Math.abs(Math.sin(seconds * TAU));
    stage.box([0, 0, -0.2], [1.5, 0.25, 0.4], colour);
    times(3, (index) => {
      person(stage, [(index - 1) * 0.35, 0.25 + beat * 0.06, -0.1], index, {
        shirt: WHITE,
        arms: beat,
      });
    });
    for (const side of [-1, 1]) {
      stage.box([side * 0.95, 0, -0.2], [0.3, 0.65, 0.25], INK);
      for (const y of [0.2, 0.48]) stage.ball([side * 0.95, y, -0.1], 0.08 + beat * 0.025, GOLD);
      const tip: Point = [side * 0.6 + Math.sin(seconds * 1.5) * side * 1.2, 2.1, -0.2];
      beads(stage, [side * 0.95, 0.7, -0.2], tip, 0.035, colour);
    }
    onlookers(stage, 11, seconds * 1.57);
  },
};

export const lanterns: Scene = {
  sky: "night",
  draw({ stage, seconds, colour, roof }) {
    times(34, (index) => {
      const age = cycle(seconds, 14, index);
      const x = scatter(index) * (0.8 + age * 1.3) + Math.sin(seconds + index) * 0.06;
      const at: Point = [x, 0.4 + age * (roof[1] + 1.6), 0.3 - age * 0.7];
      const size = 0.14 * (1 - age * 0.6);
      stage.box(at, [size, size * 1.3, size], colour);
      stage.ball(moved(at, 0, 0, size / 2), size * 0.3, "#fff3b0");
    });
    onlookers(stage, 6, seconds / 5);
  },
};

export const kites: Scene = {
  sky: "day",
  draw({ stage, seconds, colour, roof }) {
    times(5, (index) => {
      const flyer: Point = [(index - 2.3) * 0.7, 0, 0.2];
      const sway = Math.sin(seconds * 1.3 + index * 2);
      const kite = moved(flyer, 0.45 + sway * 0.25, roof[1] + 0.7 + scatter(index) * 0.35, -0.2);
      person(stage, flyer, index, { arms: 1 });
      beads(stage, moved(flyer, 0.08, 0.37), kite, 0.011, WHITE);
      stage.cone(kite, 0.18, 0.3, index % 2 ? bright(index) : colour);
      times(5, (bow) => {
        const flutter = Math.sin(seconds * 6 + bow) * 0.03;
        stage.ball(moved(kite, bow * 0.07, -bow * 0.06 + flutter), 0.03, bright(bow));
      });
    });
  },
};
