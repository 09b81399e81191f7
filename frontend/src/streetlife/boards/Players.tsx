import type { VNode } from "preact";
import { api, ListRow, route, useLoad } from "../../shell";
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

function Everyone(): VNode {
  return (
    <Online load={useLoad(() => api.get("/api/public/street/players"))}>
      {({ players }) => (
        <div>
          {players.length === 0 && <p class="muted">{say("noLives")}</p>}
          {players.map(({ who, name, started, finished, best_days, best_score }) => (
            <ListRow
              key={who}
              href={`${ADDRESS}&who=${encodeURIComponent(who)}`}
              title={name}
              detail={say("playerLine", { started, finished, days: best_days })}
              trailing={<b class={css.figure}>{best_score.toLocaleString()}</b>}
            />
          ))}
        </div>
      )}
    </Online>
  );
}

export function Players(): VNode {
  const who = route.value.searchParams.get("who");
  return who ? <LivesOf who={who} /> : <Everyone />;
}
