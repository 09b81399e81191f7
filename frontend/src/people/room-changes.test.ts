import { expect, test } from "vitest";
import { withChange } from "./room-changes";

const pose = { seat: null, move: null, partner: null };
const ada = { id: "ada", name: "Ada", avatar: null, pose };
const room = { id: "club", version: 4, people: [ada] };
const leaving = { room: "club", player_id: "ada", occupant: null };

test("the next change is applied, and an old one is ignored", () => {
  expect(withChange(room, { ...leaving, version: 5 })).toEqual({ ...room, version: 5, people: [] });
  expect(withChange(room, { ...leaving, version: 4 })).toBe(room);
});

test("a gap, or another room, calls for a fetch", () => {
  expect(withChange(room, { ...leaving, version: 6 })).toBeNull();
  expect(withChange(room, { ...leaving, version: 5, room: "bank" })).toBeNull();
});
