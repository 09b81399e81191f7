import type { ComponentChildren, VNode } from "preact";
import { Button, type Load } from "../../shell";
import { explain, say } from "../words";
import css from "./Street.module.css";

interface OnlineProps<Data> {
  load: Load<Data>;
  children: (data: Data) => ComponentChildren;
}

/** Something read from the server, or why it is missing, in the reader's language. */
export function Online<Data>({ load, children }: OnlineProps<Data>): VNode {
  if (load.data !== undefined) return <>{children(load.data)}</>;
  if (!load.error) return <p class="muted">{say("loading")}</p>;
  return (
    <p class={css.notice} role="status">
      {explain(load.error)}{" "}
      <Button size="small" variant="secondary" onClick={load.reload}>
        {say("tryAgain")}
      </Button>
    </p>
  );
}
