import { expect, test } from "vitest";
import { advice } from "../engine/autopilot";
import * as rules from "../rulebook/face";
import { Recording } from "./Recording";

function lived(seed) {
  const [lives, moves] = [[rules.newLife(seed)], []];
  while (!lives.at(-1).ending) {
    const life = lives.at(-1);
    const isDespairing = moves.length > 110 && !life.happening;
    moves.push(isDespairing ? { type: "act", action: "beg" } : advice(life, "safe"));
    lives.push(rules.step(life, moves.at(-1)));
  }
  return { lives, moves, log: { rules: "", seed, moves: moves.map(rules.encode).join(" ") } };
}

test("a recording shows every decision as it was, whichever way it is wound", () => {
  const { lives, moves, log } = lived(4);
  const recording = new Recording(log, rules);
  const backwards = Array.from({ length: recording.last + 1 }, (_, from) =>
    recording.at(recording.last - from),
  );
  const moments = backwards.toReversed();
  const decided = moments.filter(({ move }) => move && move.type !== "continue");
  expect(moves.length).toBeGreaterThan(100);
  expect(decided.map(({ life }) => life)).toEqual(
    lives.slice(1).filter((_, index) => moves[index].type !== "continue"),
  );
  expect([moments[0].life, moments.at(-1).life]).toEqual([lives[0], lives.at(-1)]);
});

test("a log with a move that was never legal is refused", () => {
  expect(() => new Recording({ rules: "", seed: 4, moves: "open_stall" }, rules)).toThrow();
});
