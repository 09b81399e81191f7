/** One run of a game: stepping it, logging its inputs, and replaying a log. */

import { Dice } from "./dice";
import {
  BUTTONS,
  type Button,
  HEIGHT,
  type Input,
  type Result,
  type Rules,
  type State,
  WIDTH,
} from "./rules";

/** The controls at one tick. `buttons` adds up the values in `BUTTONS`. */
export interface Controls {
  x: number;
  y: number;
  buttons: number;
}

/** The tick at which the controls changed, and what they became. */
export type Change = [tick: number, x: number, y: number, buttons: number];

export interface Verdict extends Result {
  ticks: number;
}

export const AT_REST: Controls = { x: WIDTH / 2, y: HEIGHT / 2, buttons: 0 };

class Pad implements Input {
  x = AT_REST.x;
  y = AT_REST.y;
  buttons = 0;
  before = 0;

  held(button: Button): boolean {
    return (this.buttons & BUTTONS[button]) !== 0;
  }

  pressed(button: Button): boolean {
    return (this.buttons & ~this.before & BUTTONS[button]) !== 0;
  }

  released(button: Button): boolean {
    return (~this.buttons & this.before & BUTTONS[button]) !== 0;
  }
}

export class Run<S extends State> {
  readonly state: S;
  readonly log: Change[] = [];
  private readonly pad = new Pad();

  constructor(
    private readonly rules: Rules<S>,
    seed: number,
    private readonly mostTicks: number,
  ) {
    this.state = rules.init({ dice: new Dice(seed), tick: 0, cues: [], score: 0, over: false });
  }

  step(controls: Controls): void {
    const { state, pad } = this;
    const [x, y] = [onStage(controls.x, WIDTH), onStage(controls.y, HEIGHT)];
    if (x !== pad.x || y !== pad.y || controls.buttons !== pad.buttons) {
      this.log.push([state.tick, x, y, controls.buttons]);
    }
    pad.before = pad.buttons;
    pad.buttons = controls.buttons;
    pad.x = x;
    pad.y = y;
    state.cues.length = 0;
    if (pad.held("quit")) state.over = true;
    else this.rules.step(state, pad);
    state.tick += 1;
    if (state.tick >= this.mostTicks) state.over = true;
  }

  verdict(): Verdict {
    const result = this.rules.result?.(this.state) ?? { score: this.state.score };
    return { ...result, score: Math.floor(result.score), ticks: this.state.tick };
  }
}

/** The controls that a log gives at each tick, asked for in order. */
export function playback(log: readonly Change[]): (tick: number) => Controls {
  let next = 0;
  let controls = AT_REST;
  return (tick) => {
    for (; next < log.length && log[next][0] <= tick; next += 1) {
      const [, x, y, buttons] = log[next];
      controls = { x, y, buttons };
    }
    return controls;
  };
}

export function replay<S extends State>(
  rules: Rules<S>,
  seed: number,
  mostTicks: number,
  log: readonly Change[],
): Verdict {
  const run = new Run(rules, seed, mostTicks);
  const controlsAt = playback(log);
  while (!run.state.over) run.step(controlsAt(run.state.tick));
  return run.verdict();
}

function onStage(value: number, size: number): number {
  return Math.min(Math.max(Math.round(value), 0), size);
}
