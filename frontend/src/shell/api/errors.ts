/** A refusal from the server, or a failure to reach it. The message is written for the player. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly status = 0,
  ) {
    super(message);
  }
}

const UNEXPECTED = "Something went wrong on our side. Please try again.";

export function offlineError(): ApiError {
  return new ApiError("offline", "We can't reach the town. Check your connection.");
}

/** Read an error reply. A proxy in front of the server may answer in any shape. */
export function refusal(body: unknown, status: number): ApiError {
  const error = (body as { error?: { code?: string; message?: string } } | undefined)?.error;
  return new ApiError(error?.code ?? "unexpected", error?.message ?? UNEXPECTED, status);
}

/** Turn anything thrown into something a player can be shown. */
export function asApiError(thrown: unknown): ApiError {
  if (thrown instanceof ApiError) return thrown;
  console.error(thrown);
  return new ApiError("unexpected", UNEXPECTED);
}
