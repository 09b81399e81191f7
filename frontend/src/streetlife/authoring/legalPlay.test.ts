/** Nothing here edits a life. Each is found by a player with a goal, and played again by `step`. */

import { expect, test } from "vitest";
import { ACHIEVEMENTS } from "../achievements";
import { ENDINGS, EVENTS } from "../content";
import { newLife } from "../engine/birth";
import { decode, encode } from "../engine/log";
import { step } from "../engine/step";
import { career, earnings } from "./careers";
import { searchEnding, searchEvent } from "./search";
import { seeker } from "./seeker";

const PATIENCE = 120_000;
const lived = new Map();
const happened = new Set();

function stepThrough({ life: { seed }, moves }) {
  let life = newLife(seed);
  for (const move of moves) {
    life = step(life, decode(encode(move)));
    if (life.happening) happened.add(life.happening.event);
  }
  return life;
}

function lifeEnding(ending) {
  if (!lived.has(ending)) {
    const played = searchEnding(ending);
    lived.set(ending, played && { ...played, life: stepThrough(played) });
  }
  return lived.get(ending);
}

test.each(Object.values(ENDINGS))(
  "the ending $id is reached",
  (ending) => {
    expect(lifeEnding(ending)?.life.ending).toBe(ending.id);
  },
  PATIENCE,
);

test(
  "each of the 27 achievements is earned in one career",
  () => {
    const played = career(69, lifeEnding);
    const earned = earnings(played.map(({ life }) => life)).filter(({ first }) => first);
    expect(earned.map(({ id }) => id)).toEqual(ACHIEVEMENTS.map(({ id }) => id));
    expect(earned).toHaveLength(27);
    const earners = new Set(earned.map(({ first }) => played[first - 1]));
    for (const earner of [...earners].filter((each) => ![...lived.values()].includes(each))) {
      expect(stepThrough(earner)).toEqual(earner.life);
    }
  },
  PATIENCE,
);

test(
  "every event happens to somebody",
  () => {
    for (const event of Object.values(EVENTS)) {
      const played = happened.has(event.id) ? undefined : searchEvent(event);
      if (played) stepThrough(played);
    }
    expect(Object.keys(EVENTS).filter((id) => !happened.has(id))).toEqual([]);
  },
  PATIENCE,
);

test("a story waits in the city where it began", () => {
  const reader = seeker({ conditions: { flags: ["library_voice"] } });
  const saver = seeker({ conditions: { min: { wealth: 50 } } });
  let { life } = searchEvent(EVENTS.library_bookmark);
  const home = life.city;
  const playUntil = (player, isDone) => {
    while (life.happening || !isDone()) life = step(life, player(life));
  };
  const travelTo = (to) => {
    playUntil(saver, () => life.phase === 0 && life.cash + life.stash >= 30);
    life = step(life, { type: "act", action: "travel", to });
  };
  travelTo(home === "bangkok" ? "berlin" : "bangkok");
  playUntil(reader, () => life.counters.libraryVisits >= 30 || life.flags.library_voice);
  expect(life.flags.library_voice).toBeUndefined();
  travelTo(home);
  playUntil(reader, () => life.counters.libraryVisits >= 60 || life.flags.library_voice);
  expect(life.flags.library_voice).toBe(true);
});
