import { expect, test } from "vitest";
import { merged } from "./merge";

const message = (number: number) => ({ id: `city_000000${number}`, number });

test("a sent message shows once, before and after the cached room has it", () => {
  const sent = [message(3), message(2)];
  expect(merged([message(1)], sent)).toEqual([1, 2, 3].map(message));
  expect(merged([1, 2, 3].map(message), sent)).toEqual([1, 2, 3].map(message));
});

test("a message that the room no longer has is dropped", () => {
  expect(merged([message(1), message(3)], [message(2)])).toEqual([1, 3].map(message));
});
