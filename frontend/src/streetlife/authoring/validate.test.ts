import { expect, test } from "vitest";
import { isIcon } from "../../../tools/content-icons.mjs";
import { MANUSCRIPT } from "../content/manuscript";
import { run, UsageError } from "./commands";
import { validate } from "./validate";

const choice = { label_en: "Nod", label_th: "พยักหน้า", text_en: "He nods.", text_th: "เขาพยักหน้า" };
const poet = {
  id: "poet",
  icon: "feather",
  trigger: "any",
  title_en: "A Poet",
  title_th: "กวี",
  text_en: "A man is selling poems.",
  text_th: "ชายคนหนึ่งขายบทกวี",
};
const [cough] = MANUSCRIPT.events;

/** The real content with one event more. Most of its own are left out, to keep this quick. */
function problemsWith(changes) {
  const events = [cough, { ...poet, ...changes }];
  return validate({ ...MANUSCRIPT, events }, isIcon).filter((each) => each.includes("events/poet"));
}

test("the content has nothing wrong with it", () => {
  expect(run(["validate"], { isIcon }).problems).toEqual([]);
  expect(problemsWith({})).toEqual([]);
});

test.each([
  [{ text_th: undefined }, "text_th is missing"],
  [{ trigger: "often" }, 'trigger is "often", and must be one of day, action, any, birthday'],
  [{ effects: { hope: [9, 1] } }, "effects.hope is [9,1], and must be [least, most]"],
  [{ effects: { flags: ["constructor"] } }, "must be a name"],
  [{ conditions: { minday: 3 } }, "conditions.minday is not a known field"],
  [{ conditions: { spots: ["atlantis"] } }, "must be the id of a spot"],
  [{ conditions: { afterActions: ["juggle"] } }, "must be the id of an action"],
  [{ choices: [choice, { ...choice, conditions: { chance: 1 } }] }, "chance is not a known field"],
  [{ icon: "no-such-icon" }, "Lucide has no icon named no-such-icon"],
  [{ conditions: { flags: ["met"] } }, "needs flag met, which no life can get"],
  [{ conditions: { flags: ["met"] }, effects: { flags: ["met"] } }, "which no life can get"],
  [{ effects: { flags: ["met"] } }, "nothing asks for its flag met"],
  [{ conditions: { cities: ["lagos"], weather: ["snow"] } }, "hold in no city"],
  [{ conditions: { cities: ["paris"], spots: ["sanya"] } }, "hold in no city"],
  [{ conditions: { minDay: 9, maxDay: 3 } }, "contradict each other"],
  [{ conditions: { afterActions: ["sleep"], phases: ["morning"] } }, "never comes at that time"],
  [{ trigger: "day", conditions: { phases: ["night"] } }, "never comes at that time"],
  [{ choices: Array(2).fill({ ...choice, conditions: { minDay: 2 } }) }, "always open"],
  [{ text_th: "A man is selling poems." }, "has no Thai in its Thai"],
  [{ text_en: "A man sells {poems}." }, "has {poems}, which is not one of"],
  [{ text_en: "A man sells poems at {spot}." }, "different placeholders"],
  [{ text_en: "A man is selling poems. ".repeat(4) }, "much shorter in Thai"],
  [
    { text_en: `Well. ${cough.text_en}`, text_th: `อืม ${cough.text_th}` },
    `text_th is nearly the same as events/${cough.id}: text_th`,
  ],
])("an event with %j is reported", (changes, message) => {
  expect(problemsWith(changes).join("\n")).toContain(message);
});

test("a repeated id, and a cause of death with no ending, are reported", () => {
  const endings = MANUSCRIPT.endings.filter(({ id }) => id !== "starved");
  expect(validate({ ...MANUSCRIPT, events: [cough, cough] }, isIcon)).toEqual([
    `events/${cough.id}: its id is taken`,
  ]);
  expect(validate({ ...MANUSCRIPT, endings, events: [] }, isIcon)).toContain(
    "endings: a death by hunger needs an ending with no conditions",
  );
});

test.each([
  ["", "Name a command"],
  ["constructor", 'There is no command "constructor"'],
  ["validate now", 'Did not expect "now"'],
  ["simulate many", 'LIVES must be a whole number from 1 to 100000, not "many"'],
  ["simulate 0", "LIVES must be"],
  ["simulate 5 bold", 'PILOT must be one of safe, balanced, risky, not "bold"'],
  ["simulate 5 safe harvest", 'Did not expect "harvest"'],
  ["check-paths 5 frozen", '"frozen" is no way out'],
  ["verify-replay 1.5", "LIVES must be"],
])("the command line %j is refused", (line, message) => {
  expect(() => run(line.split(" "), {})).toThrow(UsageError);
  expect(() => run(line.split(" "), {})).toThrow(message);
});

test("the commands print their figures, and fail when their check does", () => {
  expect(run(["simulate", "2", "risky", "farm"], {}).text).toMatch(/\| all +\| 2 +\| 0% /);
  expect(run(["check-paths", "2", "kitchen_job"], {}).text).toMatch(/kitchen_job .*\d+%/);
  expect(run(["verify-replay"], { replayOnServer: () => false }).problems).toHaveLength(1);
  expect(run(["check-achievements", "1"], {}).problems).toContain(
    "None of 1 lives earned ten_lives.",
  );
});
