import type { Life, Move } from "../engine/life";
import { type Log, movesOf, type Rulebook } from "../rulebook/log";

// Any moment is at most this many moves from a copy of the life, so dragging the slider is quick.
const MOVES_BETWEEN_COPIES = 50;

export interface Moment {
  life: Life;
  /** What led to it. The first moment has none. */
  move?: Move;
}

/** A finished life that can be opened at any moment. Throws if the log is not legal. */
export class Recording {
  private readonly moves: Move[];
  private readonly copies: Life[] = [];
  /** How many moves had been made at each moment worth showing. */
  private readonly stops = [0];

  constructor(
    log: Log,
    private readonly rules: Rulebook,
  ) {
    this.moves = movesOf(log).map(rules.decode);
    const life = rules.newLife(log.seed);
    for (const [index, move] of this.moves.entries()) {
      if (index % MOVES_BETWEEN_COPIES === 0) this.copies.push(structuredClone(life));
      rules.advance(life, move);
      // Closing an event is no moment, unless another event or the end follows at once.
      if (move.type !== "continue" || life.happening || life.ending) this.stops.push(index + 1);
    }
  }

  get last(): number {
    return this.stops.length - 1;
  }

  at(moment: number): Moment {
    const made = this.stops[moment];
    const copy = Math.min(Math.floor(made / MOVES_BETWEEN_COPIES), this.copies.length - 1);
    const life = structuredClone(this.copies[copy]);
    for (const move of this.moves.slice(copy * MOVES_BETWEEN_COPIES, made)) {
      this.rules.advance(life, move);
    }
    return { life, move: this.moves[made - 1] };
  }
}
