import type { VNode } from "preact";
import { api, Button, navigate, useLoad } from "../../shell";
import { Online } from "../parts/Online";
import css from "../parts/Street.module.css";
import { say } from "../words";
import { LifeSummary, type Summary } from "./LifeSummary";

/** Anybody's finished life, as the server replayed it. */
export function Story({ id }: { id: string }): VNode {
  const story = useLoad(
    () => api.get("/api/public/street/lives/{id}", { params: { path: { id } } }),
    [id],
  );
  return (
    <Online load={story}>
      {({ line, timeline }) => (
        // The server's schema says null where the engine leaves a field out.
        <LifeSummary summary={{ ...line.facts, timeline } as Summary} score={line.score}>
          {line.name && <p>{say("livedBy", { name: line.name })}</p>}
          {timeline.length === 0 && <p class="muted">{say("storyTomorrow")}</p>}
        </LifeSummary>
      )}
    </Online>
  );
}

export function StoryScreen({ id }: { id: string }): VNode {
  return (
    <main class={css.column}>
      <a href="/spare-change/boards">{say("boards")}</a>
      <Story id={id} />
      <Button size="large" onClick={() => navigate("/spare-change")}>
        {say("yourOwnLife")}
      </Button>
    </main>
  );
}
