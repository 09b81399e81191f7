import { award, cue, type Rules, type State, seconds } from "../../engine/rules";

export const CALLS = ["Same number", "Same suit", "Add up to 10"] as const;
const CARDS_A_CALL = 16;
const NUMBERS = 9;
const LIVES = 4;

export interface Face {
  /** 0 is the ace, which counts as one. */
  rank: number;
  suit: number;
}

export interface Snap extends State {
  turned: number;
  /** The two cards on show, left and right. */
  piles: Face[];
  /** Below zero while a new rule is being read. */
  age: number;
  taker: "you" | "cat" | "nobody" | null;
  lives: number;
}

export function callOf({ turned }: Snap): number {
  return Math.floor(turned / CARDS_A_CALL) % CALLS.length;
}

export function isSnap(state: Snap): boolean {
  const [one, other] = state.piles;
  return [one.rank === other.rank, one.suit === other.suit, one.rank + other.rank === 8][
    callOf(state)
  ];
}

/** How long the cat waits. Sums take longer to see. */
export function patience(state: Snap): number {
  return seconds(callOf(state) === 2 ? 1.6 : 1.25) - Math.floor(state.turned / 4);
}

function turnCard(state: Snap): void {
  const { dice } = state;
  state.turned += 1;
  state.taker = null;
  state.age = state.turned % CARDS_A_CALL === 0 ? -seconds(1.6) : 0;
  const wantsSnap = dice.chance(0.4);
  do {
    state.piles[state.turned % 2] = { rank: dice.whole(0, NUMBERS - 1), suit: dice.whole(0, 3) };
  } while (isSnap(state) !== wantsSnap);
  cue(state, state.age < 0 ? "rule" : "turn", 180, 330);
}

function slap(state: Snap): void {
  state.taker = isSnap(state) ? "you" : "nobody";
  if (state.taker === "you") {
    award(
      state,
      5 + Math.ceil((5 * (patience(state) - state.age)) / patience(state)),
      "snap",
      180,
      300,
    );
  } else {
    state.lives -= 1;
    state.over = state.lives === 0;
    award(state, -5, "wrong", 180, 300);
  }
  state.age = patience(state);
}

export default {
  init(start) {
    const piles = [
      { rank: 2, suit: 1 },
      { rank: 6, suit: 0 },
    ];
    return { ...start, turned: 0, piles, age: -seconds(1), taker: null, lives: LIVES };
  },

  step(state, input) {
    state.age += 1;
    // No one sees a card this fast, so such a tap was a late one for the card before.
    const isSeen = state.age > 4;
    if (state.taker) {
      if (state.age > patience(state) + seconds(0.4)) turnCard(state);
    } else if (isSeen && input.pressed("touch")) slap(state);
    else if (state.age >= patience(state) && isSnap(state)) {
      state.taker = "cat";
      cue(state, "miaow", 180, 250, "Too slow");
    } else if (state.age >= patience(state)) turnCard(state);
  },
} satisfies Rules<Snap>;
