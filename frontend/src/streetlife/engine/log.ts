/** A move as a short string, which is how saves and the server keep a life. */

import { IllegalMove, type Move, type Pilot } from "./life";

const PATTERNS: [RegExp, (...parts: string[]) => Move][] = [
  [/^\.$/, () => ({ type: "continue" })],
  [/^#(\d)$/, (choice) => ({ type: "choose", choice: Number(choice) })],
  [/^\+(\w+)$/, (item) => ({ type: "use", item })],
  [
    /^(safe|balanced|risky)\*(7|30)$/,
    (pilot, days) => ({ type: "skip", pilot: pilot as Pilot, days: days === "7" ? 7 : 30 }),
  ],
  [/^(\w+)(?:>(\w+))?$/, (action, to) => ({ type: "act", action, ...(to && { to }) })],
];

export function encode(move: Move): string {
  switch (move.type) {
    case "continue":
      return ".";
    case "choose":
      return `#${move.choice}`;
    case "use":
      return `+${move.item}`;
    case "skip":
      return `${move.pilot}*${move.days}`;
    case "act":
      return move.to ? `${move.action}>${move.to}` : move.action;
  }
}

export function decode(text: string): Move {
  for (const [pattern, make] of PATTERNS) {
    const match = pattern.exec(text);
    if (match) return make(...match.slice(1));
  }
  throw new IllegalMove(`${text} is no move`);
}
