import type { ComponentChildren, VNode } from "preact";
import type { Load } from "../../shell";
import { explain, say } from "../words";
import { Notice } from "./Notice";

interface OnlineProps<Data> {
  load: Load<Data>;
  children: (data: Data) => ComponentChildren;
}

/** Something read from the server, or why it is missing, in the reader's language. */
export function Online<Data>({ load, children }: OnlineProps<Data>): VNode {
  if (load.data !== undefined) return <>{children(load.data)}</>;
  if (!load.error) return <p class="muted">{say("loading")}</p>;
  return <Notice text={explain(load.error)} retry={load.reload} />;
}
