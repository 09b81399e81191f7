import { Face, myId, type Schemas } from "../shell";
import css from "./Progress.module.css";

interface RankingProps {
  rows: Schemas["Ranked"][];
  format?: (score: number) => string;
}

/** Any leaderboard's rows, with medals for the first three and the player's own row marked. */
export function Ranking({ rows, format = (score) => score.toLocaleString("en") }: RankingProps) {
  return (
    <ol class={css.ranking}>
      {rows.map(({ rank, id, name, score }) => (
        <li key={id} aria-current={id === myId.value}>
          <span class={css.rank} data-rank={rank}>
            {rank}
          </span>
          <Face id={id} size={36} />
          <b>{name}</b>
          {format(score)}
        </li>
      ))}
    </ol>
  );
}
