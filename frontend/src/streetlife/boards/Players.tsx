import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, Button, ListRow, route, type Schemas, useLoad } from "../../shell";
import { Online } from "../parts/Online";
import css from "../parts/Street.module.css";
import { say } from "../words";
import { Board } from "./Board";

const ADDRESS = "/spare-change/boards?tab=players";

function LivesOf({ who }: { who: string }): VNode {
  const lives = useLoad(
    () => api.get("/api/public/street/players/{who}", { params: { path: { who } } }),
    [who],
  );
  return (
    <>
      <a href={ADDRESS}>{say("allPlayers")}</a>
      <Board load={lives} by="score" ranked={false} />
    </>
  );
}

function readPlayers(before?: string): Promise<Schemas["StreetPlayers"]> {
  return before
    ? api.get("/api/public/street/more-players/{before}", { params: { path: { before } } })
    : api.get("/api/public/street/players");
}

/** One page of names, and on request the pages after it. */
function Everyone({ after }: { after?: string }): VNode {
  const [wantsMore, setWantsMore] = useState(false);
  return (
    <Online load={useLoad(() => readPlayers(after))}>
      {({ players, before }) => (
        <div>
          {players.length === 0 && <p class="muted">{say("noLives")}</p>}
          {players.map(({ who, name, started, finished, best_days, best_score }) => (
            <ListRow
              key={who}
              href={`${ADDRESS}&who=${encodeURIComponent(who)}`}
              title={<bdi>{name}</bdi>}
              detail={say("playerLine", { started, finished, days: best_days })}
              trailing={<b class={css.figure}>{best_score.toLocaleString()}</b>}
            />
          ))}
          {before && wantsMore && <Everyone after={before} />}
          {before && !wantsMore && (
            <Button wide variant="quiet" onClick={() => setWantsMore(true)}>
              {say("showMore")}
            </Button>
          )}
        </div>
      )}
    </Online>
  );
}

export function Players(): VNode {
  const who = route.value.searchParams.get("who");
  return who ? <LivesOf who={who} /> : <Everyone />;
}
