import { RotateCw, Scale } from "lucide-preact";
import type { VNode } from "preact";
import { api, Button, Card, formatMint, Row, type Schemas, useAction } from "../../shell";
import css from "../parts.module.css";
import { Stats } from "../Stats";
import { formatMoment } from "../wording";

interface BooksProps {
  audit: Schemas["AuditOutcome"] | null;
  isAuditing: boolean;
  onStarted: () => void;
}

function verdict(audit: BooksProps["audit"]): string {
  if (!audit) return "No audit yet";
  return audit.faults.length > 0 ? "The books are off" : "The books balance";
}

export function Books({ audit, isAuditing, onStarted }: BooksProps): VNode {
  const start = useAction(() => api.post("/api/ops/audits", { body: {} }).then(onStarted));
  return (
    <Card title={verdict(audit)} icon={Scale} tone={audit?.faults.length ? "danger" : "plain"}>
      {audit?.faults.map((fault) => (
        <p key={fault} class={css.refusal}>
          {fault}
        </p>
      ))}
      {audit && (
        <Stats
          figures={{
            Players: audit.players,
            "Mint held": formatMint(audit.held),
            Created: formatMint(audit.minted),
            Burned: formatMint(audit.burned),
          }}
        />
      )}
      <Row spread wrap>
        <p class="muted">
          {audit
            ? `Figures as of ${formatMoment(audit.finished_at)}.`
            : "An audit fills in the charts."}{" "}
          Days are UTC.
        </p>
        <Button
          variant="secondary"
          icon={RotateCw}
          busy={start.busy || isAuditing}
          onClick={() => start.run()}
        >
          Audit now
        </Button>
      </Row>
    </Card>
  );
}
