import type { VNode } from "preact";
import { api, type Load, type Schemas } from "../../shell";
import { LifeRow } from "../parts/LifeRow";
import { Online } from "../parts/Online";
import { say } from "../words";
import css from "./Boards.module.css";

export type Line = Schemas["LifeLine"];
export type Ranking = "score" | "days" | "money";

export const FIGURES: Record<Ranking, (line: Line) => string> = {
  score: ({ score }) => score.toLocaleString(),
  days: ({ facts }) => say("days", { days: facts.days }),
  money: ({ facts }) => `฿${facts.baht.toLocaleString()}`,
};

export function readAllLives(by: Ranking): Promise<Schemas["LifeBoard"]> {
  return api.get("/api/public/street/all-lives/{by}", { params: { path: { by } } });
}

interface BoardRowProps {
  line: Line;
  leading?: VNode;
  figure?: string;
}

export function BoardRow({ line, leading, figure }: BoardRowProps): VNode {
  return (
    <LifeRow
      facts={line.facts}
      href={`/spare-change/story/${line.id}`}
      title={line.name ?? say("unnamed")}
      leading={leading}
      figure={figure}
    />
  );
}

interface BoardProps {
  load: Load<Schemas["LifeBoard"]>;
  by: Ranking;
  ranked?: boolean;
}

export function Board({ load, by, ranked = true }: BoardProps): VNode {
  return (
    <Online load={load}>
      {({ rows }) => (
        <div>
          {rows.length === 0 && <p class="muted">{say("noLives")}</p>}
          {rows.map((line, index) => (
            <BoardRow
              key={line.id}
              line={line}
              leading={ranked ? <span class={css.rank}>{index + 1}</span> : undefined}
              figure={FIGURES[by](line)}
            />
          ))}
        </div>
      )}
    </Online>
  );
}
