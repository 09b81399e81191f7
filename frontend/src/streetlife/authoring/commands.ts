/** The authors' commands. `tools/street.mjs` runs them. */

import { ACHIEVEMENTS } from "../achievements";
import { MANUSCRIPT } from "../content/manuscript";
import type { Pilot } from "../engine/life";
import { career, describeEarnings, earnings } from "./careers";
import { describePaths, tryPath, WAYS_OUT } from "./paths";
import { farming, PILOTS, piloted } from "./players";
import { describe, simulate } from "./simulate";
import { validate } from "./validate";

export const USAGE = `Usage: npm run street -- COMMAND

  validate                          shapes, references, reachability, both languages, repeats
  simulate [LIVES] [PILOT] [farm]   how lives end; PILOT is ${PILOTS.join(", ")}
  check-paths [LIVES] [ENDING...]   how often keeping to a way out gets there
  check-achievements [LIVES]        how often each is earned in one career
  verify-replay [LIVES]             that the server replays lives as the browser does`;

const MOST_LIVES = 100_000;
// An achievement that nearly every life earns marks nothing.
const TRIVIAL_SHARE = 0.8;

export class UsageError extends Error {}

export interface Report {
  text: string;
  /** Any of these fails the command. */
  problems: string[];
}

export interface Surroundings {
  isIcon(name: string): boolean;
  /** Runs the server's half of a check, and says whether it passed. */
  replayOnServer(lives: number): boolean;
}

type Command = (words: string[], surroundings: Surroundings) => Report;

function livesIn(word: string | undefined, usual: number): number {
  const lives = Number(word ?? usual);
  if (Number.isInteger(lives) && lives >= 1 && lives <= MOST_LIVES) return lives;
  throw new UsageError(`LIVES must be a whole number from 1 to ${MOST_LIVES}, not "${word}".`);
}

function noMore([word]: string[]): void {
  if (word !== undefined) throw new UsageError(`Did not expect "${word}".`);
}

const COMMANDS: Record<string, Command> = {
  validate(words, { isIcon }) {
    noMore(words);
    const counts = Object.entries(MANUSCRIPT).map(([kind, { length }]) => `${length} ${kind}`);
    return { text: `Checked ${counts.join(", ")}.`, problems: validate(MANUSCRIPT, isIcon) };
  },

  simulate([count, style = "balanced", ...rest]) {
    const lives = livesIn(count, 300);
    if (!PILOTS.includes(style as Pilot)) {
      throw new UsageError(`PILOT must be one of ${PILOTS.join(", ")}, not "${style}".`);
    }
    const farms = rest[0] === "farm";
    noMore(rest.slice(Number(farms)));
    const player = (farms ? farming : piloted)(style as Pilot);
    return { text: describe(simulate(lives, player)), problems: [] };
  },

  "check-paths"([count, ...ids]) {
    const lives = livesIn(count, 40);
    const unknown = ids.find((id) => !WAYS_OUT.some((ending) => ending.id === id));
    if (unknown) {
      const known = WAYS_OUT.map(({ id }) => id).join(", ");
      throw new UsageError(`"${unknown}" is no way out. These are: ${known}.`);
    }
    const asked = WAYS_OUT.filter(({ id }) => ids.length === 0 || ids.includes(id));
    const paths = asked.map((ending) => tryPath(ending, lives));
    const never = paths.filter(({ days }) => days.length === 0);
    return {
      text: describePaths(paths),
      problems: never.map(({ ending, tried }) => `None of ${tried} lives reached ${ending.id}.`),
    };
  },

  "check-achievements"([count, ...rest]) {
    noMore(rest);
    const lives = livesIn(count, 150);
    const found = earnings(career(lives).map(({ life }) => life));
    const problems = found.flatMap(({ id, first, lives: met }, index) => {
      if (!first) return `None of ${lives} lives earned ${id}.`;
      const isTrivial = ACHIEVEMENTS[index].scope === "life" && met / lives > TRIVIAL_SHARE;
      return isTrivial ? `${met} of ${lives} lives earned ${id}, which is too easy.` : [];
    });
    return { text: describeEarnings(found, lives), problems };
  },

  "verify-replay"([count, ...rest], { replayOnServer }) {
    noMore(rest);
    const agrees = replayOnServer(livesIn(count, 100));
    return { text: "", problems: agrees ? [] : ["The server's replay did not pass."] };
  },
};

export function run([name = "", ...words]: string[], surroundings: Surroundings): Report {
  if (Object.hasOwn(COMMANDS, name)) return COMMANDS[name](words, surroundings);
  throw new UsageError(name ? `There is no command "${name}".` : "Name a command.");
}
