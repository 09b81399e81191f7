import type { VNode } from "preact";
import css from "./Spinner.module.css";

/** Fills its row and is announced; `inline` is a bare ring for use beside text. */
export function Spinner({ inline = false }: { inline?: boolean }): VNode {
  if (inline) return <span class={css.ring} />;
  return (
    <div class={css.block} role="status" aria-label="Loading">
      <span class={css.ring} />
    </div>
  );
}
