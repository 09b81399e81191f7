import { registerWorker } from "./start";

/**
 * Have a top-level page, and every address under it, open with no network. `files` are all the
 * `/assets/` that it needs, and replace the last list. True once everything is stored.
 */
export async function keepOffline(page: string, files: string[]): Promise<boolean> {
  if (!(await registerWorker())) return false;
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    active?.postMessage({ page, files }, [port2]);
  });
}
