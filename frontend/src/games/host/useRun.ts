import { useState } from "preact/hooks";
import { type ApiError, api, me, refreshMe, type Schemas, socketUp, useAction } from "../../shell";
import type { State } from "../engine/rules";
import type { Run, Verdict } from "../engine/run";
import { forgetBests } from "../hub/bests";

export interface Ticket {
  seed: number;
  /** The server's run. A visitor has none, and plays for nothing. */
  id?: string;
}

export interface Played {
  /** As this browser worked it out. */
  verdict: Verdict;
  /** As the server did. */
  result?: Schemas["RunResult"];
  failure?: ApiError;
}

export function anySeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

/** Gets a run its seed, and hands its log in. A log that fails to arrive can be sent again. */
export function useRun(game: string, challenge?: string) {
  const [ticket, setTicket] = useState<Ticket | null>(null);
  const [played, setPlayed] = useState<Played | null>(null);
  const [unsent, setUnsent] = useState<{ id: string; run: Run<State> } | null>(null);

  const start = useAction(async () => {
    const body = { game, challenge };
    setTicket(me.value ? await api.post("/api/runs", { body }) : { seed: anySeed() });
    setPlayed(null);
  });

  const send = useAction(
    async (id: string, run: Run<State>) => {
      setUnsent({ id, run });
      const request = { params: { path: { id } }, body: { inputs: run.log } };
      const result = await api.post("/api/runs/{id}/finish", request);
      forgetBests();
      setPlayed({ verdict: run.verdict(), result });
      // Mint and XP are pushed.
      if (result.credits || !socketUp.peek()) void refreshMe();
    },
    (failure) => setPlayed((before) => before && { ...before, failure }),
  );

  function finish(run: Run<State>): void {
    setPlayed({ verdict: run.verdict() });
    setTicket(null);
    if (ticket?.id) void send.run(ticket.id, run);
  }

  return {
    ticket,
    played,
    start,
    finish,
    sending: send.busy,
    sendAgain: () => unsent && send.run(unsent.id, unsent.run),
  };
}

export type RunControl = ReturnType<typeof useRun>;
