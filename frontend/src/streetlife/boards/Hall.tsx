import { Medal } from "lucide-preact";
import type { VNode } from "preact";
import { api, useLoad } from "../../shell";
import { Online } from "../parts/Online";
import { Story } from "../screens/StoryScreen";
import { say } from "../words";
import { BoardRow, FIGURES, type Line } from "./Board";
import css from "./Boards.module.css";
import { medalFor } from "./medals";

function Survivor({ line }: { line: Line }): VNode {
  const { word, colour } = medalFor(line.facts.days);
  const medal = (
    <small class={css.medal} style={{ color: colour }}>
      <Medal aria-hidden="true" />
      {say(word)}
    </small>
  );
  return <BoardRow line={line} leading={medal} figure={FIGURES.days(line)} />;
}

export function Hall(): VNode {
  const hall = useLoad(() =>
    api.get("/api/public/street/boards/{board}", { params: { path: { board: "hall" } } }),
  );
  return (
    <>
      <p class="muted">{say("hallHelp")}</p>
      <Online load={hall}>
        {({ rows: [first, ...others] }) =>
          first ? (
            <>
              <Survivor line={first} />
              <details open class={css.opened}>
                <summary>{say("theirStory")}</summary>
                <div>
                  <Story id={first.id} inset />
                </div>
              </details>
              {others.map((line) => (
                <Survivor key={line.id} line={line} />
              ))}
            </>
          ) : (
            <p>{say("noSurvivors")}</p>
          )
        }
      </Online>
    </>
  );
}
