import { expect, test } from "vitest";
import { countdown } from "./countdown";

const joining = { phase: "join", hunt_at: 120, ends_at: 3600 } as const;
const hunting = { ...joining, phase: "hunt" } as const;

test("the last 30 seconds before the hunt beep but stay calm in colour", () => {
  expect(countdown(joining, 89)).toEqual({ secondsLeft: 31, beeping: false, red: false });
  expect(countdown(joining, 90)).toEqual({ secondsLeft: 30, beeping: true, red: false });
});

test("the last 30 seconds of the hour beep and are red", () => {
  expect(countdown(hunting, 3569)).toEqual({ secondsLeft: 31, beeping: false, red: false });
  expect(countdown(hunting, 3570)).toEqual({ secondsLeft: 30, beeping: true, red: true });
});

test("a town that is out of date waits at zero, in silence", () => {
  expect(countdown(hunting, 3700)).toMatchObject({ secondsLeft: 0, beeping: false });
});
