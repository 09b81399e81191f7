import type { State } from "../engine/rules";
import type { Controls, Run } from "../engine/run";

/** How far back a draft can be changed. */
const OPEN_TICKS = 6;

/**
 * A run whose last few ticks can still be changed. A person who anticipates a moment is early as
 * often as late, and an expert only says "now"; so an early press is written into the past.
 */
export class Draft<S extends State> {
  private ahead: Run<S>;
  private open: Controls[] = [];

  constructor(private readonly settled: Run<S>) {
    this.ahead = fork(settled);
  }

  get state(): S {
    return this.ahead.state;
  }

  /** The earliest tick that can still be changed. */
  get openFrom(): number {
    return this.settled.state.tick;
  }

  step(controls: Controls): void {
    this.ahead.step(controls);
    this.open.push(controls);
    if (this.open.length > OPEN_TICKS) this.settled.step(this.open.shift() as Controls);
  }

  rewind(tick: number): void {
    this.open.length = tick - this.openFrom;
    this.ahead = fork(this.settled);
    for (const controls of this.open) this.ahead.step(controls);
  }

  /** The run as it was finally played. It has only ever stepped forwards, as a real one does. */
  finish(): Run<S> {
    for (const controls of this.open.splice(0)) this.settled.step(controls);
    return this.settled;
  }
}

function fork<S extends State>(run: Run<S>): Run<S> {
  return copy(run, new Map([[run.log, []]]));
}

// structuredClone would drop the classes' methods.
function copy<T>(value: T, copies: Map<unknown, unknown>): T {
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value) as T;
  const twin = Array.isArray(value) ? [] : Object.create(Object.getPrototypeOf(value));
  copies.set(value, twin);
  if (Array.isArray(value)) for (const item of value) twin.push(copy(item, copies));
  else for (const key in value) twin[key] = copy(value[key], copies);
  return twin;
}
