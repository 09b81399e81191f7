/** The life being lived. Its log is saved after every move, and is all that is saved. */

import { batch, signal } from "@preact/signals";
import { api, asApiError, me, navigate, toast } from "../../shell";
import type { Life, Move } from "../engine/life";
import { isLog, type Log, lifeOf, type Rulebook } from "../rulebook/log";
import { loadRules, rulesAtHand, TODAYS_VERSION } from "../rulebook/shelf";
import { say } from "../words";
import { bury } from "./history";
import { deviceId, guestName } from "./settings";
import { saved } from "./storage";

const PLAY = "/spare-change/play";
const TOO_MANY_REQUESTS = 429;

interface Unfinished extends Log {
  /** The server's id, if this life can rank. */
  id: string | null;
}

export interface Playthrough {
  log: Unfinished;
  rules: Rulebook;
  life: Life;
}

const store = saved<Unfinished | null>("current", null, (log) => log === null || isLog(log));

export const unfinished = store.kept;
/** Null while there is no unfinished life, or while its rules are on their way. */
export const current = signal<Playthrough | null>(null);
export const rulesMissing = signal(false);

export async function openUnfinished(): Promise<void> {
  const log = unfinished.peek();
  if (log === current.peek()?.log) return;
  current.value = null;
  rulesMissing.value = false;
  if (!log) return;
  const rules = rulesAtHand(log.rules) ?? (await loadRules(log.rules).catch(() => null));
  if (log !== unfinished.peek()) return;
  rulesMissing.value = !rules;
  if (!rules) return;
  try {
    const life = lifeOf(log, rules);
    if (life.ending) throw new Error("A finished life is never left here");
    current.value = { log, rules, life };
  } catch {
    // Not inside the subscription that brought us here.
    queueMicrotask(store.setAside);
  }
}

unfinished.subscribe(openUnfinished);

export async function begin(daily: boolean): Promise<void> {
  const begun = await startFor(daily);
  const isStored = store.write({ ...begun, moves: "" });
  // Other rules mean a release since this page was opened, and its screens come with it.
  if (begun.rules !== TODAYS_VERSION && isStored) location.assign(PLAY);
  else navigate(PLAY);
}

/** The same person on the same first morning. With the future known, it cannot rank. */
export function beginAgain({ rules, seed }: Log): void {
  store.write({ id: null, rules, seed, moves: "" });
  navigate(PLAY);
}

export function play(move: Move): void {
  const before = current.peek();
  if (!before) return;
  const { rules } = before;
  const life = rules.step(before.life, move);
  const log = { ...before.log, moves: `${before.log.moves} ${rules.encode(move)}`.trimStart() };
  batch(() => {
    if (!life.ending) {
      current.value = { log, rules, life };
      store.write(log);
      return;
    }
    const { key, isStored } = bury(log, life, rules);
    // On a full device the life stays saved one move short of its end, rather than be lost.
    if (isStored) store.write(null);
    else store.hold(null);
    navigate(`/spare-change/end/${key}`, { replace: true });
    scrollTo(0, 0);
  });
}

async function startFor(daily: boolean): Promise<Omit<Unfinished, "moves">> {
  if (!daily && !navigator.onLine) return unrankedStart();
  const name = me.value ? null : guestName.value.trim() || null;
  try {
    const body = { name, daily, device: deviceId.value };
    const { id, seed, rules_version } = await api.post("/api/street/lives", { body });
    if (!id) toast(say("dailyUsed"));
    return { id, seed, rules: rules_version };
  } catch (thrown) {
    const { code, status } = asApiError(thrown);
    const isUnavailable = code === "offline" || status >= 500 || status === TOO_MANY_REQUESTS;
    if (daily || !isUnavailable) throw thrown;
    return unrankedStart();
  }
}

function unrankedStart(): Omit<Unfinished, "moves"> {
  toast(say("offlineLife"));
  return { id: null, seed: Math.floor(Math.random() * 2 ** 31), rules: TODAYS_VERSION };
}
