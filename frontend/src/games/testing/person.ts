/**
 * A model of a person on a phone, which medals are set against. It wants what a game's expert
 * wants, but reacts late, stops to think, chooses wrongly at times, and plays through a `Hand`.
 * Its figures are assumptions: none was measured on people.
 */

import type { About } from "../engine/about";
import { Dice } from "../engine/dice";
import { distance } from "../engine/exact";
import { type Rules, type State, seconds } from "../engine/rules";
import { type Controls, Run } from "../engine/run";
import { Draft } from "./Draft";
import { Hand } from "./Hand";
import type { Player } from "./players";

/** What a game asks of a person's mind, and costs its expert nothing. */
export interface Demands<S extends State> {
  /** Changes whenever something appears that could not be foreseen, and has to be reacted to. */
  news?(state: S): unknown;
  /** Seconds to take the news in, beyond reacting to it. */
  study?(state: S): number;
  /** Seconds to decide on each press. */
  choosing?: number;
  /** The share of presses that are the wrong choice: forgotten, not known or misread. */
  slips?(state: S): number;
  /** Pixels by which the eye misjudges where to aim, as a standard deviation. */
  misjudges?: number;
  /** Ticks by which it misjudges when to act, where the screen marks no exact moment. */
  mistimes?: number;
  /** The player steers by what they see, and so is always a little behind. */
  lags?: boolean;
}

/** Multiplies errors and thinking time, and half as strongly the time to react and to move. */
export const CLUMSINESS = { casual: 1, practised: 0.6 };

// With a slow screen's delay in it.
const REACTION_SECONDS = 0.33;
// The part of that which anticipation does not make up for, while steering.
const LAG_TICKS = 5;
const SPREAD_OF_THOUGHT = 0.3;
// A touch this far from the right one is another choice.
const ANOTHER_PLACE = 40;

interface Playable<S extends State> {
  about: About;
  rules: Rules<S>;
  expert: Player<S>;
  demands: Demands<S>;
}

class Person<S extends State> {
  private readonly hand: Hand;
  private readonly wishIn: (state: S) => Controls;
  private readonly presses: Controls[] = [];
  private readonly unfelt: Controls[] = [];
  private known: unknown;
  /** Until this tick the person is thinking, and the hand carries on as it was. */
  private readyAt = 0;
  private due: { wish: Controls; tick: number } | null = null;

  constructor(
    private readonly game: Playable<S>,
    private readonly dice: Dice,
    private readonly clumsiness: number,
  ) {
    this.hand = new Hand(dice, clumsiness, game.demands);
    this.wishIn = game.expert();
  }

  playTick(draft: Draft<S>): void {
    const { hand } = this;
    const { tick } = draft.state;
    this.notice(draft.state);
    const wish = this.wish(draft.state);
    if (wish && wish.buttons !== hand.controls.buttons) {
      const chosen = hand.isPress(wish) ? this.choose(wish, draft.state) : wish;
      const at = Math.max(hand.timeOf(chosen, tick), this.readyAt, draft.openFrom);
      this.due = { wish: chosen, tick: at };
    }
    if (this.due && this.due.tick <= tick) {
      if (this.due.tick < tick) draft.rewind(this.due.tick);
      hand.change(this.due.wish, this.due.tick);
      if (hand.controls.buttons === 0) this.think(this.due.tick, this.game.demands.choosing ?? 0);
      this.due = null;
    } else hand.drag(this.due ? undefined : wish);
    while (draft.state.tick <= tick && !draft.state.over) draft.step(hand.controls);
  }

  /** Nothing, while the mind is busy or the hand has its orders. */
  private wish(state: S): Controls | undefined {
    const isBusy = this.due !== null || state.tick < this.readyAt;
    if (!this.game.demands.lags) return isBusy ? undefined : this.wishIn(state);
    this.unfelt.push(this.wishIn(state));
    const late = this.unfelt.length > LAG_TICKS * this.clumsiness ? this.unfelt.shift() : undefined;
    return isBusy ? undefined : late;
  }

  private notice(state: S): void {
    const { news, study } = this.game.demands;
    const latest = news?.(state);
    if (latest === this.known) return;
    this.known = latest;
    const reaction = seconds((REACTION_SECONDS * (1 + this.clumsiness)) / 2);
    this.think(state.tick + reaction, study?.(state) ?? 0);
  }

  private think(from: number, usualSeconds: number): void {
    const spent = usualSeconds * this.clumsiness * Math.exp(this.hand.bell() * SPREAD_OF_THOUGHT);
    this.readyAt = Math.max(this.readyAt, from + seconds(spent));
  }

  /** A wrong choice is one that was right at some other moment. */
  private choose(wish: Controls, state: S): Controls {
    const { slips } = this.game.demands;
    if (!slips) return wish;
    this.presses.push(wish);
    if (!this.dice.chance(slips(state) * this.clumsiness)) return wish;
    const others = this.presses
      .slice(-12)
      .filter((other) => other.buttons !== wish.buttons || distance(other, wish) > ANOTHER_PLACE);
    return others.length > 0 ? this.dice.pick(others) : wish;
  }
}

export function playAsPerson<S extends State>(
  game: Playable<S>,
  seed: number,
  clumsiness: number,
  untilTick = Number.POSITIVE_INFINITY,
): Run<S> {
  const draft = new Draft(new Run(game.rules, seed, seconds(game.about.seconds)));
  const person = new Person(game, new Dice(seed + 2000), clumsiness);
  while (!draft.state.over && draft.state.tick < untilTick) person.playTick(draft);
  return draft.finish();
}
