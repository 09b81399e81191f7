import type { VNode } from "preact";
import { api, Button, navigate, useLoad } from "../../shell";
import { syncAlbum } from "../device/album";
import { noteScore, type PastLife } from "../device/history";
import { language } from "../device/settings";
import { Keepsakes } from "../keepsake/Keepsakes";
import { CopyButton } from "../parts/CopyButton";
import { Elsewhere } from "../parts/Elsewhere";
import css from "../parts/Street.module.css";
import { explain, say } from "../words";
import { LifeSummary } from "./LifeSummary";

async function rank({ id, key, moves, score }: PastLife): Promise<void> {
  if (id === null || score !== undefined) return;
  const request = { params: { path: { id } }, body: { moves: moves.split(" ") } };
  const story = await api.post("/api/street/lives/{id}/finish", request);
  noteScore(key, story.score.total);
}

export function EndScreen({ past }: { past: PastLife }): VNode {
  const ranking = useLoad(() => rank(past), [past.key]);
  // If this fails, the album tries again when it is opened.
  useLoad(syncAlbum, [past.key]);
  const link = `${location.origin}/api/public/street/lives/${past.id}/share/${language.value}`;
  return (
    <main class={css.column}>
      <LifeSummary summary={past.summary} score={past.score}>
        {past.id === null && <p class="muted">{say("unranked")}</p>}
        {ranking.loading && <p class="muted">{say("verifying")}</p>}
        {ranking.error && (
          <p class={css.notice} role="alert">
            {say("notSent")} {explain(ranking.error)}{" "}
            <Button size="small" variant="secondary" onClick={ranking.reload}>
              {say("tryAgain")}
            </Button>
          </p>
        )}
        <Keepsakes summary={past.summary} />
        {past.score !== undefined && <CopyButton label={say("copyLink")} text={link} />}
        <Button size="large" onClick={() => navigate("/spare-change")}>
          {say("anotherLife")}
        </Button>
        <Elsewhere />
      </LifeSummary>
      <small class="muted">{say("outreach")}</small>
    </main>
  );
}
