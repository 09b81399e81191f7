import type { ComponentChildren, ComponentType, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Loader } from "../extend";

interface LazyProps<Props> {
  load: Loader<Props>;
  props: Props;
  /** Shown while the code downloads. */
  fallback?: ComponentChildren;
}

// Code that has arrived once renders at once the next time, with no flash of the fallback.
const arrived = new WeakMap<object, unknown>();

/** A component whose code is fetched on first use. A failure goes to the nearest Boundary. */
export function Lazy<Props extends object>({ load, props, fallback }: LazyProps<Props>): VNode {
  const [outcome, setOutcome] = useState<{ load: Loader<Props>; failure?: Error }>();

  useEffect(() => {
    if (arrived.has(load)) return setOutcome({ load });
    load().then(
      (module) => {
        arrived.set(load, module.default);
        setOutcome({ load });
      },
      (failure: Error) => setOutcome({ load, failure }),
    );
  }, [load]);

  if (outcome?.load === load && outcome.failure) throw outcome.failure;
  const Loaded = arrived.get(load) as ComponentType<Props> | undefined;
  return <>{Loaded ? <Loaded {...props} /> : fallback}</>;
}
