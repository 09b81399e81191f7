import { Flag } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, Button, Field, me, type Schemas, toast, useAction } from "../../shell";
import { guestName } from "../device/settings";
import { Notice } from "../parts/Notice";
import { Panel } from "../parts/Panel";
import { explain, say } from "../words";
import css from "./Traces.module.css";

type Note = Schemas["ShownNote"];
type Reason = Schemas["StreetNoteReport"]["reason"];

const REASONS: Reason[] = ["abuse", "hate", "sexual", "spam", "other"];

interface ReportProps {
  note: Note;
  onSent: () => void;
  onClose: () => void;
}

function Report({ note, onSent, onClose }: ReportProps): VNode {
  const [error, setError] = useState<string>();
  const send = useAction(
    async (reason: Reason) => {
      const request = { params: { path: { id: note.id } }, body: { reason } };
      await api.post("/api/street/notes/{id}/reports", request);
      toast(say("report.sent"));
      onSent();
    },
    (refusal) => setError(explain(refusal)),
  );
  return (
    <Panel title={say("report")} onClose={onClose}>
      <p class={css.note}>{note.text}</p>
      <p class="muted">{say("report.why")}</p>
      {REASONS.map((reason) => (
        <Button key={reason} variant="secondary" onClick={() => send.run(reason)}>
          {say(`report.${reason}`)}
        </Button>
      ))}
      {error && <Notice urgent text={error} />}
    </Panel>
  );
}

export function Notes({ city, notes }: { city: string; notes: Note[] }): VNode {
  // The public list is cached, so a new note is shown from the reply that accepted it.
  const [shown, setShown] = useState(notes);
  const [reporting, setReporting] = useState<Note>();
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  const leave = useAction(
    async () => {
      setError(undefined);
      const name = me.value ? null : guestName.value.trim() || null;
      setShown([await api.post("/api/street/notes", { body: { city, text, name } }), ...shown]);
      setText("");
    },
    (refusal) => setError(explain(refusal)),
  );

  function submit(event: Event): void {
    event.preventDefault();
    void leave.run();
  }

  function dropReported(): void {
    setShown(shown.filter((note) => note !== reporting));
    setReporting(undefined);
  }

  return (
    <>
      {shown.map((note) => (
        <div key={note.id} class={css.trace}>
          <p class={css.note}>
            <bdi>{note.text}</bdi>{" "}
            <small class="muted">
              — <bdi>{note.name ?? say("unnamed")}</bdi>
            </small>
          </p>
          <Button
            variant="quiet"
            size="small"
            aria-label={say("report")}
            title={say("report")}
            onClick={() => setReporting(note)}
          >
            <Flag size={16} aria-hidden="true" />
          </Button>
        </div>
      ))}
      <form class={css.writing} onSubmit={submit}>
        <Field
          label={say("noteLabel")}
          value={text}
          maxLength={80}
          error={error}
          onValue={setText}
        />
        <Button type="submit" variant="secondary" busy={leave.busy} disabled={!text.trim()}>
          {say("leaveNote")}
        </Button>
      </form>
      {reporting && (
        <Report note={reporting} onSent={dropReported} onClose={() => setReporting(undefined)} />
      )}
    </>
  );
}
