import { expect, test } from "vitest";
import { LEVELS, Quality } from "./Quality";

function after(frames: number[]): number {
  const quality = new Quality();
  for (const milliseconds of frames) quality.record(milliseconds);
  return quality.index;
}

test("a slow device steps down to the plainest level and stays there", () => {
  expect(after(Array(16).fill(100))).toBe(1);
  expect(after(Array(500).fill(100))).toBe(LEVELS.length - 1);
});

test("a hiccup, or a phone that draws 30 frames a second, costs no quality", () => {
  expect(after([...Array(40).fill(16), 3000, ...Array(200).fill(16)])).toBe(0);
  expect(after(Array(500).fill(33.4))).toBe(0);
});

test("a device is struggling only once the plainest level is far too slow", () => {
  const struggles = (frames: number, milliseconds: number) => {
    const quality = new Quality();
    for (let frame = 0; frame < frames; frame += 1) quality.record(milliseconds);
    return quality.isStruggling.value;
  };
  expect([struggles(45, 100), struggles(500, 50), struggles(60, 100)]).toEqual([
    false,
    false,
    true,
  ]);
});
