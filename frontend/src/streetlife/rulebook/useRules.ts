import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useLoad } from "../../shell";
import type { Rulebook } from "./log";
import { loadRules, rulesAtHand, TODAYS_RULES } from "./shelf";

export const Rules = createContext<Rulebook>(TODAYS_RULES);

/** The rules of the life on screen. */
export function useRules(): Rulebook {
  return useContext(Rules);
}

interface Fetched {
  rules?: Rulebook;
  failed: boolean;
  retry(): void;
}

export function useRulesOf(version: string): Fetched {
  const load = useLoad(() => loadRules(version).catch(() => null), [version]);
  return { rules: rulesAtHand(version), failed: load.data === null, retry: load.reload };
}
