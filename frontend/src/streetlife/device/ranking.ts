/** Sending finished lives to be verified. One that cannot go now goes on a later visit. */

import { api, asApiError, type Schemas } from "../../shell";
import { movesOf } from "../rulebook/log";
import { amend, type PastLife, pastLives } from "./history";

const FINAL_REFUSALS = ["duplicate", "bad_log", "not_found"];

const underWay = new Map<string, Promise<void>>();

async function storyOf(id: string, past: PastLife): Promise<Schemas["LifeStory"]> {
  const params = { path: { id } };
  try {
    return await api.post("/api/street/lives/{id}/finish", {
      params,
      body: { moves: movesOf(past) },
    });
  } catch (thrown) {
    // An earlier try arrived, and its answer did not.
    if (asApiError(thrown).code !== "already_finished") throw thrown;
    return api.get("/api/public/street/lives/{id}", { params });
  }
}

async function send(id: string, past: PastLife): Promise<void> {
  try {
    amend(past.key, { verdict: "ranked", score: (await storyOf(id, past)).score });
  } catch (thrown) {
    const { code } = asApiError(thrown);
    if (!FINAL_REFUSALS.includes(code)) throw thrown;
    amend(past.key, { verdict: code });
  } finally {
    underWay.delete(id);
  }
}

export async function rank(past: PastLife): Promise<void> {
  if (past.id === null || past.verdict) return;
  if (!underWay.has(past.id)) underWay.set(past.id, send(past.id, past));
  await underWay.get(past.id);
}

export async function rankUnsent(): Promise<void> {
  for (const past of pastLives.peek()) await rank(past).catch(() => undefined);
}
