import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type PastLife, pastLives } from "../device/history";
import { language } from "../device/settings";
import { LifeRow } from "../parts/LifeRow";
import { Options } from "../parts/Options";
import { Page } from "../parts/Page";
import { nameOf, say } from "../words";
import { whoLived } from "./LifeSummary";

const ORDERS = {
  date: (past: PastLife) => past.endedAt,
  score: (past: PastLife) => past.score ?? -1,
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
  const lives = [...pastLives.kept.value].sort((one, other) => measure(other) - measure(one));
  return (
    <Page title={say("pastLives")}>
      <Options label={say("sortBy")} options={orders} value={order} onChange={setOrder} />
      <div>
        {lives.map((past) => (
          <LifeRow
            key={past.key}
            facts={past.summary}
            href={`/spare-change/end/${past.key}`}
            title={titleOf(past)}
            figure={past.score?.toLocaleString() ?? "–"}
          />
        ))}
      </div>
      <p class="muted">{say(lives.length > 0 ? "pastLivesHelp" : "noLives")}</p>
    </Page>
  );
}
