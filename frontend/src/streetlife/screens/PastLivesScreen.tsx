import { Film } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { IconButton, navigate } from "../../shell";
import { type PastLife, pastLives } from "../device/history";
import { language } from "../device/settings";
import { LifeRow } from "../parts/LifeRow";
import { Options } from "../parts/Options";
import { Page } from "../parts/Page";
import css from "../parts/Street.module.css";
import { nameOf, say, whoLived } from "../words";

const ORDERS = {
  date: (past: PastLife) => past.endedAt,
  score: (past: PastLife) => past.score.total,
  daysLived: (past: PastLife) => past.summary.days,
};
type Order = keyof typeof ORDERS;

function titleOf({ summary, endedAt }: PastLife): string {
  const date = new Date(endedAt).toLocaleDateString(language.value, { dateStyle: "medium" });
  return `${nameOf(whoLived(summary))} · ${date}`;
}

export function PastLivesScreen(): VNode {
  const [order, setOrder] = useState<Order>("date");
  const orders = (Object.keys(ORDERS) as Order[]).map((id): [Order, string] => [id, say(id)]);
  const measure = ORDERS[order];
  const lives = pastLives.value.toSorted((one, other) => measure(other) - measure(one));
  return (
    <Page title={say("pastLives")}>
      <Options label={say("sortBy")} options={orders} value={order} onChange={setOrder} />
      <ol class={css.lives}>
        {lives.map((past) => (
          <li key={past.key}>
            <LifeRow
              facts={past.summary}
              href={`/spare-change/end/${past.key}`}
              title={titleOf(past)}
              figure={past.score.total.toLocaleString()}
            />
            <IconButton
              icon={Film}
              label={say("watch")}
              onClick={() => navigate(`/spare-change/replay/${past.key}`)}
            />
          </li>
        ))}
      </ol>
      <p class="muted">{say(lives.length > 0 ? "pastLivesHelp" : "noLives")}</p>
    </Page>
  );
}
