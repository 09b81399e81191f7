import { Flame, Sunrise } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, Button, Field, me, Row, type Schemas, toast, useAction, useLoad } from "../../shell";
import { BoardRow } from "../boards/Board";
import { deviceId, guestName } from "../device/settings";
import { Online } from "../parts/Online";
import css from "../parts/Street.module.css";
import { explain, say } from "../words";

type Note = Schemas["ShownNote"];

function Candles({ trace }: { trace: Schemas["Trace"] }): VNode {
  const [candles, setCandles] = useState(trace.candles);
  const light = useAction(
    async () => {
      const request = { params: { path: { id: trace.life.id } }, body: { device: deviceId.value } };
      setCandles((await api.post("/api/street/lives/{id}/candles", request)).candles);
    },
    (error) => toast(explain(error), "bad"),
  );
  const label = say("lightCandle", { candles });
  return (
    <Button variant="secondary" icon={Flame} aria-label={label} title={label} onClick={light.run}>
      {candles}
    </Button>
  );
}

function Notes({ city, notes }: { city: string; notes: Note[] }): VNode {
  // The public list is cached, so a new note is shown from the reply that accepted it.
  const [shown, setShown] = useState(notes);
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
  return (
    <>
      {shown.map((note) => (
        <p key={note.id} class={css.note}>
          {note.text} <small class="muted">— {note.name ?? say("unnamed")}</small>
        </p>
      ))}
      <Field label={say("noteLabel")} value={text} maxLength={80} error={error} onValue={setText} />
      <Button variant="secondary" busy={leave.busy} disabled={!text.trim()} onClick={leave.run}>
        {say("leaveNote")}
      </Button>
    </>
  );
}

/** What other lives left in this city. None of it touches the engine. */
export function Traces({ city }: { city: string }): VNode {
  const traces = useLoad(
    () => api.get("/api/public/street/cities/{city}/traces", { params: { path: { city } } }),
    [city],
  );
  return (
    <>
      <h2>{say("traces")}</h2>
      <Online load={traces}>
        {({ lives, notes }) => (
          <>
            {lives.length === 0 && <p class="muted">{say("noLives")}</p>}
            {lives.map((trace) => (
              <Row key={trace.life.id} class={css.trace}>
                <BoardRow line={trace.life} />
                {trace.life.facts.fate === "died" && <Candles trace={trace} />}
                {trace.life.facts.fate === "escaped" && <Sunrise aria-label={say("escaped")} />}
              </Row>
            ))}
            <Notes city={city} notes={notes} />
          </>
        )}
      </Online>
    </>
  );
}
