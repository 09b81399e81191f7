/** The life being lived. It is saved after every move. */

import { api, asApiError, me, navigate, toast } from "../../shell";
import { advice } from "../engine/autopilot";
import { newLife } from "../engine/birth";
import type { Life, Move } from "../engine/life";
import { encode } from "../engine/log";
import { step } from "../engine/step";
import { nameOf, say } from "../words";
import { bury } from "./history";
import { deviceId, guestName } from "./settings";
import { saved } from "./storage";

export interface Playthrough {
  /** The server's id, if this life can rank. */
  id: string | null;
  moves: string[];
  life: Life;
}

const store = saved<Playthrough | null>("current", null, (stored) => {
  // The surest check of a save is that it can be shown and played on.
  if (stored) step(stored.life, advice(stored.life, "safe"));
  return stored && nameOf(stored.life) ? { ...stored, moves: [...stored.moves] } : null;
});

export const current = store.kept;

export async function begin(daily: boolean): Promise<void> {
  const { id, seed } = await seedFor(daily);
  store.write({ id, moves: [], life: newLife(seed) });
  navigate("/spare-change/play");
}

export function play(move: Move): void {
  const before = current.peek();
  if (!before) return;
  const [life, moves] = [step(before.life, move), [...before.moves, encode(move)]];
  if (!life.ending) {
    store.write({ ...before, life, moves });
    return;
  }
  const { key } = bury(life, moves, before.id);
  navigate(`/spare-change/end/${key}`, { replace: true });
  store.write(null);
}

async function seedFor(daily: boolean): Promise<{ id: string | null; seed: number }> {
  const name = me.value ? null : guestName.value.trim() || null;
  try {
    const body = { name, daily, device: deviceId.value };
    const begun = await api.post("/api/street/lives", { body });
    if (!begun.id) toast(say("dailyUsed"));
    return begun;
  } catch (thrown) {
    const { code, status } = asApiError(thrown);
    if (daily || (code !== "offline" && status < 500)) throw thrown;
    toast(say("offlineLife"));
    return { id: null, seed: Math.floor(Math.random() * 2 ** 31) };
  }
}
