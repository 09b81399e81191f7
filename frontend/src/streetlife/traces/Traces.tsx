import { Flame, Sunrise } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, Button, type Schemas, toast, useAction, useLoad } from "../../shell";
import { BoardRow } from "../boards/Board";
import { deviceId } from "../device/settings";
import { Online } from "../parts/Online";
import { explain, say } from "../words";
import { Notes } from "./Notes";
import css from "./Traces.module.css";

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
              <div key={trace.life.id} class={css.trace}>
                <BoardRow line={trace.life} />
                {trace.life.facts.fate === "died" && <Candles trace={trace} />}
                {trace.life.facts.fate === "escaped" && (
                  <Sunrise role="img" aria-label={say("escaped")} />
                )}
              </div>
            ))}
            <Notes key={city} city={city} notes={notes} />
          </>
        )}
      </Online>
    </>
  );
}
