/** What sets the three auto-pilots apart, and one life from the next under the same pilot. */

import { best } from "./appeal";
import { holds } from "./conditions";
import type { Life, Pilot } from "./life";
import { roll } from "./luck";
import type { Conditions } from "./vocabulary";

/** An action to fit in, no more often than once in so many days. */
export type Errand = [action: string, everyDays: number];

/** Something ordinary to work towards. None is a way of living: those are the player's to take. */
export interface Plan {
  conditions?: Conditions;
  /** Traits that make it likelier. */
  suits?: string[];
  errands?: Errand[];
  /** Work to take before any that pays better. */
  work?: string[];
}

const PLANS = {
  family: { conditions: { hasFamily: true }, errands: [["call_family", 7]] },
  flat: { conditions: { shelter: ["fair", "good"] }, suits: ["patient"], errands: [["ngo", 7]] },
  job: { suits: ["strong", "proud"], errands: [["rent_room", 20]], work: ["labour"] },
  stall: { suits: ["charming", "handy"], errands: [["open_stall", 20]], work: ["work_stall"] },
  music: { suits: ["musical"], work: ["busk"] },
  lessons: { suits: ["bookish"], errands: [["teach", 2]] },
  company: {
    suits: ["hopeful"],
    errands: [
      ["share_meal", 3],
      ["talk", 4],
      ["teach", 9],
    ],
  },
  dog: { conditions: { companion: true }, errands: [["care_for_dog", 2]] },
  dice: { suits: ["hot_tempered"], errands: [["gamble", 2]] },
} satisfies Record<string, Plan>;

export interface Temper {
  /** A need below this is seen to before anything else. */
  worriesAt: number;
  /** What a point of health, a meal's worth of money and a good turn weigh in a choice. */
  fear: number;
  greed: number;
  warmth: number;
  /** From 0 to 1: how much better than they are the odds of a gamble look. */
  nerve: number;
  /** Puts money away, out of a pickpocket's reach. */
  saves: boolean;
  work: string[];
  plans: Plan[];
}

const { family, flat, job, stall, music, lessons, company, dog, dice } = PLANS;

export const TEMPERS: Record<Pilot, Temper> = {
  safe: {
    worriesAt: 42,
    fear: 3,
    greed: 1,
    warmth: 2,
    nerve: 0,
    saves: true,
    work: ["work_stall", "recycle", "busk", "beg"],
    plans: [family, flat, job, stall, lessons, company, dog],
  },
  balanced: {
    worriesAt: 36,
    fear: 1.5,
    greed: 2.5,
    warmth: 1.5,
    nerve: 0.1,
    saves: true,
    work: ["work_stall", "labour", "busk", "recycle", "beg"],
    plans: [family, flat, job, stall, music, lessons, company, dog],
  },
  risky: {
    worriesAt: 33,
    fear: 1,
    greed: 5,
    warmth: 0.5,
    nerve: 0.25,
    saves: false,
    work: ["work_stall", "labour", "busk", "beg"],
    plans: [family, flat, job, stall, music, dog, dice],
  },
};

// A plan that has come to nothing in this time makes way for another.
const PLAN_DAYS = 300;
const SUITED_PULL = 0.3;

/** It follows from the person and not from the life's dice, so asking changes nothing. */
export function planOf(life: Life, { plans }: Temper): Plan {
  const leaning = { luck: Math.imul(life.seed + 1, 7919 + Math.floor(life.day / PLAN_DAYS)) };
  // Every plan draws, open or not, so that one opening up does not reshuffle the others.
  return best(plans, ({ conditions, suits = [] }) => {
    const pull = roll(leaning) + (suits.some((id) => life.traits.includes(id)) ? SUITED_PULL : 0);
    return holds(life, conditions) ? pull : -1;
  });
}
