import { expect, test } from "vitest";
import { withChanges } from "./merge";

const light = (id, state = "free") => ({ id, state });
const layout = { round: 7, phase: "hunt", tiles: 460, ghost_count: 3 };
const held = {
  ...layout,
  now: 100,
  pool: 0,
  ghosts: ["ada", "bayo", "chidi"].map((id) => light(id)),
};
const changes = { ...layout, now: 110, since: 90, pool: 667, ghosts: [], gone: [] };

test("a changed light keeps its place in the list, and one that went out leaves it", () => {
  const town = withChanges(held, { ...changes, ghosts: [light("ada", "duel")], gone: ["bayo"] });
  const ghosts = [light("ada", "duel"), light("chidi")];
  expect(town).toEqual({ ...layout, now: 110, pool: 667, ghosts });
});

test.each([{ since: 101 }, { round: 8 }, { phase: "join" }, { tiles: 480 }, { ghost_count: 4 }])(
  "the whole town is needed after %o",
  (difference) => {
    expect(withChanges(held, { ...changes, ...difference })).toBeNull();
  },
);
