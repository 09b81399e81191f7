import { expect, test } from "vitest";
import { BUTTONS, seconds } from "../../../games/engine/rules";
import { AT_REST, Run } from "../../../games/engine/run";
import rules from "./rules";

test("a hero who walks straight out is still warned of the land, once the first news has gone", () => {
  const run = new Run(rules, 1, seconds(4.5));
  while (!run.state.over) run.step({ ...AT_REST, buttons: BUTTONS.down });
  expect(run.state.news).toMatchObject({ title: "Sunken Fen", detail: "Best from level 4" });
});
