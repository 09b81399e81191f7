import type { VNode } from "preact";
import { api, Button, Loaded, type Schemas } from "../shell";
import css from "./parts.module.css";
import { usePages } from "./usePages";
import { formatMoment } from "./wording";

interface ActionLogProps {
  /** Only what was done to this, such as `player/<id>`. */
  subject?: string;
  /** The list is read again when this changes. */
  version?: unknown;
}

function Action({ action, linked }: { action: Schemas["OpsAction"]; linked: boolean }): VNode {
  const [kind, id] = action.subject.split("/");
  return (
    <li>
      <div>
        <b>{action.operator}</b> {action.action}
        {action.detail && `: ${action.detail}`}
        <small>{formatMoment(action.done_at)}</small>
      </div>
      {linked && kind === "player" && <a href={`/ops/players/${id}`}>Player</a>}
    </li>
  );
}

export function ActionLog({ subject, version }: ActionLogProps): VNode {
  const { load, older } = usePages(
    (before) => api.get("/api/ops/log", { params: { query: { subject, before } } }),
    [subject, version],
  );
  return (
    <Loaded
      load={load}
      isEmpty={([page]) => page.actions.length === 0}
      empty={<p class="muted">No operator has touched this.</p>}
    >
      {(pages) => (
        <>
          <ol class={css.rows}>
            {pages
              .flatMap((page) => page.actions)
              .map((action) => (
                <Action key={action} action={action} linked={!subject} />
              ))}
          </ol>
          {older && (
            <Button variant="secondary" busy={older.busy} onClick={() => older.run()}>
              Show older
            </Button>
          )}
        </>
      )}
    </Loaded>
  );
}
