import { Flag } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { REPORT_REASONS, type ReportReason } from "../../account/reasons";
import {
  api,
  Button,
  Card,
  Chip,
  Empty,
  Loaded,
  Row,
  type Schemas,
  Tabs,
  useAction,
  useLoad,
} from "../../shell";
import parts from "../parts.module.css";
import { PlayerLink } from "../players/PlayerLink";
import { formatMoment, spelledOut } from "../wording";
import css from "./ReportsPanel.module.css";

const STATES = [
  { id: "open", label: "Open" },
  { id: "closed", label: "Closed" },
] as const;

interface ReportProps {
  report: Schemas["QueuedReport"];
  onClosed: () => void;
}

function Verdicts({ report, onClosed }: ReportProps): VNode {
  const close = useAction((outcome: Schemas["ReportVerdict"]["outcome"]) =>
    api
      .post("/api/ops/reports/{id}/verdict", {
        params: { path: { id: report.id } },
        body: { outcome },
      })
      .finally(onClosed),
  );
  return (
    <Row wrap>
      {report.is_removable && (
        <Button variant="danger" onClick={() => close.run("removed")}>
          Take down
        </Button>
      )}
      <Button onClick={() => close.run("handled")}>Handled</Button>
      <Button variant="secondary" onClick={() => close.run("dismissed")}>
        Dismiss
      </Button>
    </Row>
  );
}

function Report({ report, onClosed }: ReportProps): VNode {
  const { text, picture_url, audio_url } = report.evidence;
  return (
    <Card title={report.label} icon={Flag}>
      <Row wrap>
        <Chip tone="danger">{REPORT_REASONS[report.reason as ReportReason]}</Chip>
        {report.outcome && <Chip>{spelledOut(report.outcome)}</Chip>}
      </Row>
      <blockquote class={css.evidence}>
        <p>{text}</p>
        {picture_url && <img src={picture_url} alt="What was reported" />}
        {/* biome-ignore lint/a11y/useMediaCaption: a player's recording has no transcript */}
        {audio_url && <audio src={audio_url} controls preload="none" />}
      </blockquote>
      {report.author && (
        <p>
          By <PlayerLink player={report.author} />. Open their file to mute, rename or ban.
        </p>
      )}
      <p class="muted">
        Reported by {report.reporter ? <PlayerLink player={report.reporter} /> : "a guest"},{" "}
        {formatMoment(report.filed_at)}
        {report.note && `: “${report.note}”`}
      </p>
      {!report.outcome && <Verdicts report={report} onClosed={onClosed} />}
    </Card>
  );
}

export default function ReportsPanel(): VNode {
  const [state, setState] = useState<"open" | "closed">("open");
  const queue = useLoad(
    () => api.get("/api/ops/reports", { params: { query: { state } } }),
    [state],
  );
  return (
    <>
      <Tabs label="Reports" tabs={STATES} value={state} onChange={setState} />
      <Loaded
        load={queue}
        isEmpty={({ reports }) => reports.length === 0}
        empty={<Empty title={`No ${state} reports`} />}
      >
        {({ reports }) => (
          <div class={parts.columns}>
            {reports.map((report) => (
              <Report key={report.id} report={report} onClosed={queue.reload} />
            ))}
          </div>
        )}
      </Loaded>
    </>
  );
}
