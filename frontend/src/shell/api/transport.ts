import { signal } from "@preact/signals";
import { offlineError } from "./errors";

/** False from a request that could not reach the server until one that does. */
export const online = signal(true);

const TIMEOUT_MS = 20_000;
const WRITE_RETRY_MS = [300, 1000, 2500];
const GATEWAY_FAILURES = [502, 503, 504];

/** Null unless the whole reply arrived: one that breaks off in its body is as lost as any. */
async function attempt(request: Request): Promise<Response | null> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(request.clone(), { signal: patience.signal });
    await response.clone().arrayBuffer();
    return response;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Send a request. A write whose reply is lost may still have happened, so it is repeated under
 * the same Idempotency-Key, and the server answers a repeat with the first result.
 */
export async function send(request: Request): Promise<Response> {
  const isWrite = request.method !== "GET";
  if (isWrite && !request.headers.has("Idempotency-Key")) {
    request.headers.set("Idempotency-Key", crypto.randomUUID());
  }
  let response = await attempt(request);
  for (const pauseMs of isWrite ? WRITE_RETRY_MS : []) {
    if (response && !GATEWAY_FAILURES.includes(response.status)) break;
    await new Promise((resume) => setTimeout(resume, pauseMs));
    response = await attempt(request);
  }
  online.value = response !== null;
  if (!response) throw offlineError();
  return response;
}
