import { RotateCw, WifiOff } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { ApiError } from "../api/errors";
import type { Load } from "../api/hooks";
import { Button } from "./Button";
import { Empty } from "./Empty";
import { Spinner } from "./Spinner";

export function Failed({ error, onRetry }: { error: ApiError; onRetry: () => void }): VNode {
  const offline = error.code === "offline";
  return (
    <Empty
      icon={offline ? WifiOff : undefined}
      mood="sad"
      title={offline ? "You're offline" : "That didn't work"}
    >
      <p role="alert">{error.message}</p>
      <Button variant="secondary" icon={RotateCw} onClick={() => onRetry()}>
        Try again
      </Button>
    </Empty>
  );
}

interface LoadedProps<Data> {
  load: Load<Data>;
  isEmpty?: (data: Data) => boolean;
  empty?: ComponentChildren;
  children: (data: Data) => ComponentChildren;
}

/** Draws the loading, offline, error and empty states of a `useLoad`, or else its data. */
export function Loaded<Data>({ load, isEmpty, empty, children }: LoadedProps<Data>): VNode {
  if (load.data !== undefined) return <>{isEmpty?.(load.data) ? empty : children(load.data)}</>;
  return load.error ? <Failed error={load.error} onRetry={load.reload} /> : <Spinner />;
}
