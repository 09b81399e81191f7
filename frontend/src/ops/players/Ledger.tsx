import { ReceiptText } from "lucide-preact";
import type { VNode } from "preact";
import { api, Button, Card, formatMint, Loaded, Mint } from "../../shell";
import css from "../parts.module.css";
import { usePages } from "../usePages";
import { formatMoment } from "../wording";

/** A wallet's history. It is read again when `version` changes. */
export function Ledger({ id, version }: { id: string; version: unknown }): VNode {
  const { load, older } = usePages(
    (before) =>
      api.get("/api/ops/players/{id}/history", { params: { path: { id }, query: { before } } }),
    [id, version],
  );
  return (
    <Card title="Ledger" icon={ReceiptText}>
      <Loaded
        load={load}
        isEmpty={([page]) => page.entries.length === 0}
        empty={<p class="muted">No mint has moved.</p>}
      >
        {(pages) => (
          <ol class={css.rows}>
            {pages
              .flatMap((page) => page.entries)
              .map((entry) => (
                <li key={entry.id}>
                  <div>
                    {entry.lines.map((line) => (
                      <p key={line.reason}>
                        {line.text}
                        {line.aside && (
                          <small>
                            {formatMint(line.amount, { signed: true })} in mint set aside
                          </small>
                        )}
                      </p>
                    ))}
                    <small>
                      {formatMoment(entry.at)} · Balance {formatMint(entry.balance)}
                    </small>
                  </div>
                  <Mint amount={entry.amount} signed />
                </li>
              ))}
          </ol>
        )}
      </Loaded>
      {older && (
        <Button variant="secondary" busy={older.busy} onClick={() => older.run()}>
          Show older
        </Button>
      )}
    </Card>
  );
}
