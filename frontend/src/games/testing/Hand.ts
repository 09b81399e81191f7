import type { Dice } from "../engine/dice";
import { distance, type Point } from "../engine/exact";
import { BUTTONS } from "../engine/rules";
import { AT_REST, type Controls } from "../engine/run";

// Standard deviations, in ticks and pixels.
const TIMING_JITTER = 1.8;
const LANDING_ERROR = 6;
const TREMOR = 2;

const TICKS_BETWEEN_PRESSES = 5;
const SHORTEST_HOLD = 2;
/** A drag halves its distance from the goal at each tick, and covers this much at the least. */
const SLOWEST_DRAG = 6;
/** How much of an error of aim is still there a tick later. */
const ERROR_KEPT = 0.95;

/** A modelled hand: it lands near where it is sent, at about the right time, and only so often. */
export class Hand {
  controls = AT_REST;
  private goal: Point = AT_REST;
  private error: Point = { x: 0, y: 0 };
  private changedAt = -SHORTEST_HOLD;
  private pressedAt = -TICKS_BETWEEN_PRESSES;

  constructor(
    private readonly dice: Dice,
    private readonly clumsiness: number,
    private readonly eye: { misjudges?: number; mistimes?: number },
  ) {}

  /** The tick at which a change of buttons that is meant for `tick` really happens. */
  timeOf(wish: Controls, tick: number): number {
    const meant =
      tick + Math.round(this.bell() * Math.hypot(TIMING_JITTER, this.eye.mistimes ?? 0));
    const earliest = Math.max(meant, this.changedAt + SHORTEST_HOLD);
    if (this.isPress(wish)) {
      // Fitts's law: a reach takes time by the logarithm of its length.
      const reach = wish.buttons & BUTTONS.touch ? distance(this.controls, wish) : 0;
      const pause = TICKS_BETWEEN_PRESSES + 1.5 * Math.log2(1 + reach / 50);
      return Math.max(earliest, this.pressedAt + Math.round((pause * (1 + this.clumsiness)) / 2));
    }
    // A drag is finished before the finger lifts.
    const left = this.isTouching ? distance(this.controls, this.target) : 0;
    if (left <= LANDING_ERROR * 3) return earliest;
    return Math.max(earliest, tick + Math.ceil(Math.log2(left / SLOWEST_DRAG)) + 1);
  }

  isPress(wish: Controls): boolean {
    return (wish.buttons & ~this.controls.buttons) !== 0;
  }

  change(wish: Controls, tick: number): void {
    this.changedAt = tick;
    if (this.isPress(wish)) this.pressedAt = tick;
    const lands = !this.isTouching && wish.buttons & BUTTONS.touch;
    this.controls = { ...this.controls, buttons: wish.buttons };
    if (!lands) return;
    this.goal = wish;
    this.error = { x: this.bell() * this.spread, y: this.bell() * this.spread };
    this.controls.x = this.target.x + this.bell() * LANDING_ERROR;
    this.controls.y = this.target.y + this.bell() * LANDING_ERROR;
  }

  /** One tick of a drag, towards a new goal or else the last one. */
  drag(goal = this.goal): void {
    if (!this.isTouching) return;
    const fresh = this.spread * Math.sqrt(1 - ERROR_KEPT * ERROR_KEPT);
    const wander = (error: number): number => error * ERROR_KEPT + this.bell() * fresh;
    this.goal = goal;
    this.error = { x: wander(this.error.x), y: wander(this.error.y) };
    const [{ x, y, buttons }, to] = [this.controls, this.target];
    const share = Math.min(1, Math.max(0.5, SLOWEST_DRAG / distance({ x, y }, to)));
    this.controls = { x: x + (to.x - x) * share, y: y + (to.y - y) * share, buttons };
  }

  /** A normal deviate, near enough, that is wider for a clumsier hand. */
  bell(): number {
    const { dice } = this;
    return (dice.next() + dice.next() + dice.next() - 1.5) * 2 * this.clumsiness;
  }

  private get isTouching(): boolean {
    return (this.controls.buttons & BUTTONS.touch) !== 0;
  }

  private get spread(): number {
    return Math.hypot(TREMOR, this.eye.misjudges ?? 0);
  }

  private get target(): Point {
    return { x: this.goal.x + this.error.x, y: this.goal.y + this.error.y };
  }
}
