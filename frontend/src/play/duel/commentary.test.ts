import { expect, test } from "vitest";
import { describeTurn } from "./commentary";

test("a turn is told from each player's side", () => {
  const turn = { ghost: "rock", hunter: "paper", point: "hunter" } as const;
  expect(describeTurn(turn, "hunter")).toBe("Paper wraps rock. Your point!");
  expect(describeTurn(turn, "ghost")).toBe("Paper wraps rock. Their point.");
});

test("a throw that never came is not said to have been beaten", () => {
  const turn = { ghost: null, hunter: "paper", point: "hunter" } as const;
  expect(describeTurn(turn, "ghost")).toBe("You ran out of time. Their point.");
});
