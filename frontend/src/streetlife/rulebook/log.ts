import type { Life } from "../engine/life";

export type Rulebook = typeof import("./face");

/** All that it takes to live a life again. */
export interface Log {
  /** The digest of the rules that it began on. */
  rules: string;
  seed: number;
  /** Joined by spaces, which is a third the size of a JSON list. */
  moves: string;
}

export function isLog({ rules, seed, moves }: Log): boolean {
  return /^[0-9a-f]{16}$/.test(rules) && Number.isInteger(seed) && typeof moves === "string";
}

export function movesOf(log: Log): string[] {
  return log.moves ? log.moves.split(" ") : [];
}

/** Throws if a move is not legal. */
export function lifeOf(log: Log, rules: Rulebook): Life {
  const life = rules.newLife(log.seed);
  for (const move of movesOf(log)) rules.advance(life, rules.decode(move));
  return life;
}
