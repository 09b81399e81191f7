import { animal, GOLD, INK, onlookers, person, WHITE } from "./props";
import { circling, cycle, moved, type Point, type Scene, scatter, TAU, times } from "./stage";

export const saucer: Scene = {
  sky: "night",
  draw({ stage, seconds, colour, roof }) {
    const hull = moved(
      roof,
      Math.sin(seconds * 0.7) * 0.25,
      1.05 + Math.sin(seconds * 2) * 0.04,
      0.5,
    );
    stage.cone(hull, 0.7, 0.3, "#c5c9d1");
    stage.ball(moved(hull, 0, 0.24, 0.01), 0.2, colour);
    times(10, (index) => {
      stage.ball(
        circling(hull, 0.66, seconds * 2 + (index / 10) * TAU),
        0.05,
        index % 2 ? GOLD : colour,
      );
    });
    times(48, (index) => {
      const drop = 1 - cycle(seconds, 2.5, index);
      stage.ball(circling(hull, 0.12 + drop * 0.35, index * 2.4, -drop * 1.05), 0.022, colour);
    });
    animal(stage, moved(hull, 0, -0.7 + Math.sin(seconds) * 0.25), WHITE, Math.sin(seconds * 9));
    onlookers(stage, 5);
  },
};

export const meteors: Scene = {
  sky: "night",
  draw({ stage, seconds, colour, roof }) {
    times(7, (meteor) => {
      const age = cycle(seconds, 2.2, meteor);
      const start = moved(roof, scatter(meteor) * 1.8 + 1, 2, -0.2);
      times(14, (spark) => {
        const along = age * 2.2 - spark * 0.045;
        const radius = (0.085 - spark * 0.0055) * Math.sin(age * Math.PI);
        stage.ball(moved(start, -along, -along * 0.75), radius, spark ? colour : WHITE);
      });
    });
    onlookers(stage, 6, seconds / 3);
  },
};

export const wisps: Scene = {
  sky: "night",
  draw({ stage, seconds, colour, roof }) {
    times(6, (index) => {
      const angle = seconds * 0.6 + (index / 6) * TAU;
      const height = 0.35 + roof[1] * (0.5 + 0.45 * Math.sin(seconds + index * 2));
      const head = circling([0, height, roof[2]], Math.abs(roof[2]) + 0.3, angle);
      times(5, (part) => {
        const sway = Math.sin(seconds * 4 - part) * 0.02 * part;
        stage.ball(moved(head, sway, -part * 0.075), 0.14 - part * 0.022, colour);
      });
      for (const side of [-1, 1]) stage.ball(moved(head, side * 0.05, 0.02, 0.13), 0.024, INK);
    });
    person(stage, [Math.sin(seconds * 25) * 0.01, 0, 0.35], 2, { arms: 1 });
  },
};

export const dig: Scene = {
  sky: "day",
  draw({ stage, seconds, colour }) {
    stage.box([0, 0.02, 0], [0.9, 0.02, 0.5], "#4a3222");
    stage.cone([1, 0, -0.1], 0.35, 0.35, "#96613b");
    const find: Point = [0, 0.1 + Math.sin(seconds * 1.5) * 0.06, 0.05];
    stage.box(find, [0.36, 0.2, 0.2], colour);
    stage.cone(moved(find, 0, 0.2), 0.2, 0.14, colour);
    times(12, (index) => {
      const age = cycle(seconds, 1.4, index);
      stage.ball([0.55 + age * 0.45, 0.2 + Math.sin(age * Math.PI) * 0.45, 0], 0.03, "#96613b");
      stage.ball(moved(find, scatter(index) * 0.35, 0.3 + age * 0.6), 0.035 * (1 - age), GOLD);
    });
    for (const side of [-1, 1]) {
      const at: Point = [side * 0.55, 0, 0.1];
      person(stage, at, side + 1, {
        shirt: "#ff8a3c",
        arms: Math.abs(Math.sin(seconds * 3 + side)),
      });
      stage.cone(moved(at, 0, 0.34), 0.075, 0.07, GOLD);
    }
    times(4, (index) => stage.cone([(index - 1.5) * 0.6, 0, 0.42], 0.055, 0.16, "#ff8a3c"));
  },
};
