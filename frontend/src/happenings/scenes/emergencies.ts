import { animal, GOLD, onlookers, person, RED, siren, vehicle, WHITE } from "./props";
import { cycle, moved, passing, type Scene, scatter, times } from "./stage";

export const fire: Scene = {
  sky: "dusk",
  draw({ stage, seconds, colour, roof }) {
    times(9, (index) => {
      const height = 0.45 + 0.2 * Math.sin(seconds * 7 + index * 2);
      const at = moved(roof, (index - 4) * 0.09, 0, (index % 2) * 0.2);
      stage.cone(at, 0.13, height * (index % 2 ? 0.6 : 1.2), index % 2 ? GOLD : colour);
    });
    times(9, (index) => {
      const age = cycle(seconds, 4, index);
      const at = moved(roof, age * 0.8 + scatter(index) * 0.15, 0.5 + age * 1.1, -0.1);
      stage.ball(at, 0.24 * Math.sin(age * Math.PI), "#7d7890");
    });
    vehicle(stage, [-1.2, 0, 0], RED, 0.8);
    siren(stage, [-1.2, 0, 0], seconds);
    times(22, (index) => {
      const along = cycle(seconds, 1.2, index);
      const y = 0.3 + along * roof[1] + Math.sin(along * Math.PI) * 0.5;
      stage.ball([-1 + along * 0.9, y, along * (roof[2] + 0.3)], 0.035, "#8fd3f4");
    });
    onlookers(stage, 3);
  },
};

export const chase: Scene = {
  sky: "dusk",
  draw({ stage, seconds, colour }) {
    const x = passing(seconds, 1.5);
    vehicle(stage, [x, 0, Math.sin(seconds * 5) * 0.1], colour);
    times(6, (index) => {
      const age = cycle(seconds, 0.7, index);
      stage.ball([x - 0.3 - age * 0.4, 0.08 + age * 0.3, 0], 0.07 * (1 - age), WHITE);
    });
    times(3, (index) => {
      const at = [passing(seconds, 1.5, 1.1 + index * 0.8), 0, scatter(index) * 0.1] as const;
      vehicle(stage, at, WHITE);
      siren(stage, at, seconds + index / 2);
    });
  },
};

export const geyser: Scene = {
  sky: "day",
  draw({ stage, seconds, colour }) {
    stage.box([0, 0.02, 0], [1.5 + 0.1 * Math.sin(seconds), 0.02, 0.6], colour);
    times(70, (index) => {
      const age = cycle(seconds, 1.8, index);
      const height = 4 * age * (1 - age) * (1.6 + 0.3 * scatter(index, 2));
      const at = [scatter(index) * age * 0.9, height, scatter(index, 1) * age * 0.4] as const;
      stage.ball(at, 0.09 - age * 0.05, index % 6 ? colour : WHITE);
    });
    for (const x of [-1.2, 1.15]) person(stage, [x, 0, 0.2], x > 0 ? 1 : 2, { arms: 1 });
  },
};

export const rescue: Scene = {
  sky: "day",
  draw({ stage, seconds, colour, roof }) {
    animal(stage, moved(roof, 0.2 * Math.sin(seconds), 0, 0.3), colour, Math.sin(seconds * 8));
    vehicle(stage, [-1, 0, 0], RED, 0.8);
    siren(stage, [-1.2, 0, 0], seconds);
    const rung = (part: number) =>
      [-0.9 + part * 0.55, 0.28 + part * (roof[1] - 0.28), part * (roof[2] + 0.5)] as const;
    times(12, (index) => stage.box(rung(index / 11), [0.18, 0.025, 0.04], WHITE));
    const climbed = (1 - Math.cos(seconds * 0.7)) / 2;
    person(stage, moved(rung(climbed), 0, 0, 0.05), 0, { shirt: GOLD, arms: 1 });
    onlookers(stage, 5, seconds / 2);
  },
};
