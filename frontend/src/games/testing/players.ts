/** Players for tests: each game's own expert, and three who do not look at the screen. */

import type { About } from "../engine/about";
import { Dice } from "../engine/dice";
import {
  BUTTONS,
  type Button,
  HEIGHT,
  type Rules,
  type State,
  seconds,
  WIDTH,
} from "../engine/rules";
import { AT_REST, type Controls, Run } from "../engine/run";

/** Made afresh for each run, so it may remember things. It reads the state and never changes it. */
export type Player<S extends State> = () => (state: S) => Controls;

export const rest: Controls = AT_REST;

export function touch(x: number, y: number): Controls {
  return { x, y, buttons: BUTTONS.touch };
}

export function hover(x: number, y: number): Controls {
  return { x, y, buttons: 0 };
}

export function hold(...buttons: (Button | false)[]): Controls {
  const sum = buttons.reduce((total, button) => total | (button ? BUTTONS[button] : 0), 0);
  return { ...AT_REST, buttons: sum };
}

export const idle: Player<State> = () => () => rest;

export function carelessPlayers(about: About, seed: number): Record<string, Player<State>> {
  const named = about.controls === "pointer" ? ["touch"] : Object.keys(about.controls);
  const buttons = named.map((name) => BUTTONS[name as Button]);
  const dice = new Dice(seed + 1000);
  const anywhere = (): Controls => ({
    x: dice.whole(0, WIDTH),
    y: dice.whole(0, HEIGHT),
    buttons: dice.pick(buttons),
  });
  return {
    random: () => {
      let controls = rest;
      return () => {
        if (dice.chance(0.15))
          controls = dice.chance(0.4) ? { ...controls, buttons: 0 } : anywhere();
        return controls;
      };
    },
    held: () => {
      const controls = anywhere();
      return () => controls;
    },
    mashing: () => {
      let controls = rest;
      return ({ tick }) => {
        if (tick % 4 === 0) controls = anywhere();
        return tick % 4 < 2 ? controls : { ...controls, buttons: 0 };
      };
    },
  };
}

export function playOut<S extends State>(
  rules: Rules<S>,
  about: About,
  player: Player<S>,
  seed: number,
  untilTick = Number.POSITIVE_INFINITY,
): Run<S> {
  const run = new Run(rules, seed, seconds(about.seconds));
  const decide = player();
  while (!run.state.over && run.state.tick < untilTick) run.step(decide(run.state));
  return run;
}
