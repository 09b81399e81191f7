import type { Point } from "./plans/plan";

/** A run of taps or key presses is one walk. */
const SETTLE_MS = 600;
const BURST = 5;
const REFILL_MS = 40_000;

/**
 * Decides when the room is told where the player has walked. Each telling is a Lambda call, so
 * only the latest spot is sent, only in company, and after a few in a row, one every 40 s.
 */
export class Footsteps {
  private unsent?: Point;
  private hasCompany = false;
  private timer?: ReturnType<typeof setTimeout>;
  /** When the whole burst will be available again. */
  private restedAt = 0;

  constructor(private readonly send: (spot: Point) => void) {}

  walkTo(spot: Point): void {
    this.unsent = spot;
    this.plan();
  }

  setCompany(hasCompany: boolean): void {
    this.hasCompany = hasCompany;
    this.plan();
  }

  /** Before sitting or dancing, which a late walk would undo. */
  forget(): void {
    this.unsent = undefined;
    this.plan();
  }

  private plan(): void {
    clearTimeout(this.timer);
    const spot = this.unsent;
    if (!spot || !this.hasCompany) return;
    const wait = Math.max(SETTLE_MS, this.restedAt - (BURST - 1) * REFILL_MS - Date.now());
    this.timer = setTimeout(() => {
      this.unsent = undefined;
      this.restedAt = Math.max(this.restedAt, Date.now()) + REFILL_MS;
      this.send(spot);
    }, wait);
  }
}
