/**
 * Run a read one at a time. Callers who arrive while it runs share a single further run, so each
 * caller sees data fetched after it asked, and a burst of pushes costs two requests.
 */
export function coalesce(read: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | null = null;
  let waiting: Promise<void> | null = null;

  function run(): Promise<void> {
    if (running) {
      const runAgain = (): Promise<void> => {
        waiting = null;
        return run();
      };
      waiting ??= running.then(runAgain, runAgain);
      return waiting;
    }
    running = read().finally(() => {
      running = null;
    });
    return running;
  }
  return run;
}
