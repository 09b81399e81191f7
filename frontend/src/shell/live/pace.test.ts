import { expect, test } from "vitest";
import { playerPollSeconds, reconnectDelayMs, townPollSeconds } from "./pace";

const watching = {
  hidden: false,
  socketUp: false,
  inDuel: false,
  haunting: false,
  lit: false,
  challenged: false,
  crowded: false,
  occupied: false,
  queued: false,
  phaseOver: false,
};
const hidden = { ...watching, hidden: true };

test("a hidden tab with nothing at stake asks for nothing", () => {
  expect([townPollSeconds(hidden), playerPollSeconds(hidden)]).toEqual([Infinity, Infinity]);
});

test.each(["inDuel", "haunting", "queued"])("a hidden tab keeps asking when %s", (reason) => {
  expect(townPollSeconds({ ...hidden, [reason]: true })).toBe(5);
  expect(playerPollSeconds({ ...hidden, [reason]: true })).toBeLessThanOrEqual(10);
});

test("a ghost hears of a challenge within its 30 seconds, even on a socket that died silently", () => {
  expect(playerPollSeconds({ ...watching, haunting: true })).toBe(2);
  expect(playerPollSeconds({ ...watching, haunting: true, socketUp: true })).toBeLessThan(30);
});

test("a ghost whose light is in the feed hears of a challenge from there, with ten seconds left", () => {
  const ghost = {
    ...watching,
    haunting: true,
    crowded: true,
    occupied: true,
    socketUp: true,
    lit: true,
  };
  const cachedSeconds = 3;
  const asksAfter = playerPollSeconds({ ...ghost, challenged: true });
  expect(townPollSeconds(ghost) + cachedSeconds + asksAfter).toBeLessThan(20);
  expect(playerPollSeconds(ghost)).toBe(600);
});

test("the town is asked for promptly once its phase is over", () => {
  expect(townPollSeconds({ ...watching, phaseOver: true })).toBe(1);
});

test("reconnecting backs off to at most 30 seconds, with jitter", () => {
  expect([0, 1, 2, 2000].map((failures) => reconnectDelayMs(failures, 1))).toEqual([
    1000, 2000, 4000, 30_000,
  ]);
  expect(reconnectDelayMs(2, 0)).toBe(2000);
});
