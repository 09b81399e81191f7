import { beads, bright, cloud, GOLD, onlookers, person, vehicle, WHITE } from "./props";
import { circling, cycle, moved, type Point, passing, type Scene, scatter, times } from "./stage";

const STORM_CLOUD = "#5d6479";
const RAINBOW = ["#e8493f", "#ff8a3c", "#ffd23f", "#4fb254", "#3aa5ff", "#8a5cf0"];

export const downpour: Scene = {
  sky: "storm",
  draw({ stage, seconds, colour, roof }) {
    const top = roof[1] + 1.2;
    for (const x of [-0.8, 0.8]) cloud(stage, [x, top, -0.3], STORM_CLOUD);
    times(90, (index) => {
      const y = top * (1 - cycle(seconds, 1, index));
      stage.box([scatter(index) * 1.6, y, scatter(index, 1) * 0.45], [0.03, 0.1, 0.03], colour);
    });
    times(4, (index) => {
      const at: Point = [passing(seconds, 0.5, index * 1.3), 0, 0.2];
      person(stage, at, index, { stride: Math.sin(seconds * 9) });
      stage.cone(moved(at, 0, 0.39), 0.19, 0.1, bright(index + 2));
    });
  },
};

export const lightning: Scene = {
  sky: "night",
  draw({ stage, seconds, colour, roof }) {
    const strike = Math.floor(seconds / 1.6);
    const isLit = cycle(seconds, 1.6) < 0.6;
    for (const x of [-0.7, 0.7]) cloud(stage, moved(roof, x, 1.3), isLit ? "#8a8fb0" : STORM_CLOUD);
    if (!isLit) return;
    const bend = (joint: number) =>
      moved(roof, scatter(joint, strike) * 0.09 * joint, joint * 0.28, 0.3);
    times(4, (joint) => beads(stage, bend(joint), bend(joint + 1), 0.035, colour));
    times(10, (index) => {
      const age = cycle(seconds, 0.5, index);
      stage.ball(moved(roof, scatter(index) * age * 0.6, age * 0.3, 0.3), 0.03, WHITE);
    });
  },
};

export const flurry: Scene = {
  sky: "dusk",
  draw({ stage, seconds, colour, roof }) {
    stage.box([0, 0, 0], [3.2, 0.03, 0.9], colour);
    times(110, (index) => {
      const x = scatter(index) * 2 + Math.sin(seconds * 1.5 + index) * 0.15;
      const y = (roof[1] + 1.6) * (1 - cycle(seconds, 5, index));
      stage.ball([x, y, scatter(index, 1) * 0.5], 0.032, colour);
    });
    times(3, (tier) => stage.ball([1.1, 0.13 + tier * 0.19, 0.2], 0.17 - tier * 0.04, colour));
    onlookers(stage, 3, seconds);
  },
};

export const whirlwind: Scene = {
  sky: "storm",
  draw({ stage, seconds, colour }) {
    const x = Math.sin(seconds * 0.5) * 1.1;
    times(130, (index) => {
      const height = index / 130;
      const centre: Point = [x + Math.sin(seconds * 2 + height * 4) * 0.15, height * 2, 0];
      const at = circling(centre, 0.04 + height * height * 0.6, seconds * 5 + index * 2.4);
      if (index % 9) stage.ball(at, 0.04 + height * 0.06, colour);
      else stage.box(circling(at, 0.3, seconds * 3 + index), [0.11, 0.09, 0.03], bright(index / 9));
    });
    person(stage, [x + 0.8, 0, 0.3], 1, { arms: 1, stride: Math.sin(seconds * 14) });
  },
};

export const rainbow: Scene = {
  sky: "day",
  draw({ stage, seconds, colour, roof }) {
    RAINBOW.forEach((band, ring) => {
      const radius = 1.8 - ring * 0.1;
      times(56, (index) => {
        const angle = (index / 55) * Math.PI;
        const y = Math.sin(angle) * (radius + roof[1] - 0.6);
        const shimmer = 0.012 * Math.sin(seconds * 3 - index / 4);
        stage.ball([Math.cos(angle) * radius, y, roof[2] - 0.1], 0.085 + shimmer, band);
      });
    });
    for (const x of [-1.55, 1.55]) cloud(stage, [x, 0.2, roof[2] + 0.2], colour, 0.5);
    onlookers(stage, 6, seconds / 2);
  },
};

export const fog: Scene = {
  sky: "storm",
  draw({ stage, seconds, colour, roof }) {
    times(9, (index) => {
      const x = passing(seconds, 0.12 + (index % 3) * 0.05, index * 1.7);
      cloud(stage, [x, 0.3 + (index % 3) * roof[1] * 0.35, -0.2], colour, 0.75);
    });
    const car: Point = [passing(seconds, 0.25), 0, 0.25];
    vehicle(stage, car, "#2f6fd6");
    stage.ball(moved(car, 0.29, 0.12), 0.06, GOLD);
  },
};
