import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { toast } from "../effects/toast";
import { type ApiError, asApiError } from "./errors";
import { online } from "./transport";

export interface Load<Data> {
  data: Data | undefined;
  error: ApiError | null;
  loading: boolean;
  /** Fetch again, keeping the old data on screen meanwhile. */
  reload: () => void;
}

type Outcome<Data> = Omit<Load<Data>, "reload">;

const PENDING = { data: undefined, error: null, loading: true };

/** Fetch on mount, whenever `inputs` change, and when a lost connection comes back. */
export function useLoad<Data>(read: () => Promise<Data>, inputs: unknown[] = []): Load<Data> {
  const [outcome, setOutcome] = useState<Outcome<Data>>(PENDING);
  const latestRead = useRef(read);
  const latestTurn = useRef(0);
  latestRead.current = read;

  const reload = useCallback(async () => {
    latestTurn.current += 1;
    const turn = latestTurn.current;
    setOutcome((before) => ({ ...before, error: null, loading: true }));
    const result = await latestRead.current().then(
      (data) => ({ data }),
      (thrown) => ({ error: asApiError(thrown) }),
    );
    if (turn !== latestTurn.current) return;
    setOutcome((before) => ({ ...before, ...result, loading: false }));
  }, []);

  useEffect(() => {
    setOutcome(PENDING);
    void reload();
  }, [reload, ...inputs]);

  const reconnected = outcome.error?.code === "offline" && online.value;
  useEffect(() => {
    if (reconnected) void reload();
  }, [reconnected, reload]);

  return { ...outcome, reload };
}

export interface Action<Args extends unknown[]> {
  run: (...args: Args) => Promise<void>;
  busy: boolean;
}

/** Something the player does: a second tap is ignored while it runs, and a refusal is shown. */
export function useAction<Args extends unknown[]>(
  act: (...args: Args) => Promise<unknown>,
  onError: (error: ApiError) => void = (error) => toast(error.message, "bad"),
): Action<Args> {
  const [busy, setBusy] = useState(false);
  // State lags a render behind, and a double tap is quicker than that.
  const running = useRef(false);

  async function run(...args: Args): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    try {
      await act(...args);
    } catch (thrown) {
      onError(asApiError(thrown));
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return { run, busy };
}
